"""The routes by which a browser learns what it may do, and signs in and out."""

import secrets
from concurrent.futures import Future

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from agent.language import CODES
from api import cookies
from api.access import AccessError, Policy
from api.brain import Brain
from graphdb.schema import Schema


class Session(BaseModel):
    company: str
    needs_key: bool = Field(description="Whether the server has a key to sign in with.")
    signed_in: bool = Field(description="Whether the caller has full access, as all do to a local server with no key.")
    public_ask: bool = Field(description="Whether a caller who is not signed in may ask questions.")
    ready: bool = Field(description="False while the graph is first being built.")
    examples: list[str] = Field(description="Questions to try; none until the caller can ask them.")


class SignIn(BaseModel):
    key: str = Field(description="The server's BRAIN_API_KEY.")


def router(schema: Schema, policy: Policy, started: Future[Brain]) -> APIRouter:
    routes = APIRouter(tags=["session"])

    def session_of(signed_in: bool) -> Session:
        ready = started.done()
        can_ask = ready and (signed_in or policy.public_ask)
        return Session(
            company=schema.company,
            needs_key=policy.key is not None,
            signed_in=signed_in,
            public_ask=policy.public_ask,
            ready=ready,
            examples=list(started.result().company.vocabularies[CODES[0]].examples) if can_ask else [],
        )

    @routes.get("/session")
    async def session(request: Request, response: Response) -> Session:
        """What the caller may do. Where asking is public, it sets the cookie that owns a visitor's chats."""
        response.headers["Cache-Control"] = "no-store"
        if policy.public_ask and policy.is_own_page(request.headers):
            secret = request.scope["cookies"].get(cookies.VISITOR) or secrets.token_urlsafe()
            cookies.set_cookie(request, response, cookies.VISITOR, secret)
        return session_of(request.scope["trusted"])

    @routes.post("/session")
    async def sign_in(body: SignIn, request: Request, response: Response) -> Session:
        """Trade the key for a cookie, which gives the same access for 30 days."""
        if policy.key is None:
            raise AccessError("This server has no key to sign in with. Set BRAIN_API_KEY and start it again.")
        if not policy.is_key(body.key.encode(errors="replace")):
            raise AccessError("That is not this server's key. Whoever runs it has it in BRAIN_API_KEY.")
        cookies.set_cookie(request, response, cookies.SIGNED_IN, cookies.ticket(policy.key))
        return session_of(signed_in=True)

    @routes.delete("/session")
    async def sign_out(request: Request, response: Response) -> Session:
        """Have the browser drop its cookie."""
        cookies.set_cookie(request, response, cookies.SIGNED_IN, "", lifetime_s=0)
        return session_of(policy.trusts(request.headers.get("authorization", "")))

    return routes
