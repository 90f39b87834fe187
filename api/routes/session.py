"""The routes by which a browser learns what it may do, and signs in and out."""

import secrets
from concurrent.futures import Future
from typing import cast

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from agent.language import CODES
from api.access import Policy
from api.auth import cookies
from api.auth.callers import AccessError, Caller, caller_of
from api.auth.keyring import Keyring, holder_of
from api.brain import Brain
from graphdb.schema import Schema
from store.keys import Role


class Session(BaseModel):
    company: str
    needs_key: bool = Field(description="Whether the server has a key to sign in with.")
    signed_in: bool = Field(description="Whether the caller has a role, as all do on a local server with no key.")
    role: Role | None
    tenant: str
    public_ask: bool = Field(description="Whether a caller who is not signed in may ask questions.")
    ready: bool = Field(description="False while the graph is first being built.")
    examples: list[str] = Field(description="Questions to try; none until the caller can ask them.")


class SignIn(BaseModel):
    key: str = Field(description="BRAIN_API_KEY, or one that `brain keys add` made.")


def router(schema: Schema, policy: Policy, keyring: Keyring, started: Future[Brain]) -> APIRouter:
    routes = APIRouter(tags=["session"])

    def session_of(caller: Caller) -> Session:
        ready, signed_in = started.done(), caller.may("asker")
        can_ask = ready and caller.may("visitor")
        vocabulary = started.result().company.vocabularies.get(CODES[0]) if can_ask else None
        return Session(
            company=schema.company,
            needs_key=policy.key is not None,
            signed_in=signed_in,
            role=cast(Role, caller.role) if signed_in else None,
            tenant=caller.tenant,
            public_ask=policy.public_ask,
            ready=ready,
            examples=list(vocabulary.examples) if vocabulary else [],
        )

    @routes.get("/session")
    async def session(request: Request, response: Response) -> Session:
        """What the caller may do. Where asking is public, it sets the cookie that owns a visitor's chats."""
        response.headers["Cache-Control"] = "no-store"
        if policy.public_ask and policy.is_own_page(request.headers):
            secret = request.scope["cookies"].get(cookies.VISITOR) or secrets.token_urlsafe()
            cookies.set_cookie(request, response, cookies.VISITOR, secret)
        return session_of(caller_of(request))

    @routes.post("/session")
    async def sign_in(body: SignIn, request: Request, response: Response) -> Session:
        """Trade the key for a cookie, which gives the same access for 30 days."""
        if policy.key is None:
            raise AccessError("This server has no key to sign in with. Set BRAIN_API_KEY and start it again.")
        key = await keyring.check(body.key, request.scope["address"])
        cookies.set_cookie(request, response, cookies.SIGNED_IN, keyring.ticket(key))
        return session_of(holder_of(key))

    @routes.delete("/session")
    async def sign_out(request: Request, response: Response) -> Session:
        """Have the browser drop its cookie."""
        cookies.set_cookie(request, response, cookies.SIGNED_IN, "", lifetime_s=0)
        return session_of(caller_of(request) if "authorization" in request.headers else policy.keyless({}))

    return routes
