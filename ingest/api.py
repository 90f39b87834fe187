"""How a company's API is reached and paged, as declared under `api` in its `sources.yaml`."""

from typing import Annotated, Literal, Self

from pydantic import Field, StringConstraints, model_validator

from graphdb.declarations import Declared

FieldPath = Annotated[str, StringConstraints(pattern=r"^[^.]+(\.[^.]+)*$")]
UrlPath = Annotated[str, StringConstraints(pattern=r"^/[^?#\s]*$")]
# Checked so that a secret pasted here by mistake is never repeated in a message.
Variable = Annotated[str, StringConstraints(pattern=r"^[A-Za-z_][A-Za-z0-9_]*$")]


class Paging(Declared):
    by: Literal["offset", "page", "cursor", "link", "none"] = "offset"
    size: int | None = Field(None, gt=0, description="The rows to ask for at once.")
    total: FieldPath | None = Field(None, description="Where a reply gives the number of rows in all.")
    next: FieldPath | None = Field(None, description="Where a reply gives the next cursor or link.")
    more: FieldPath | None = Field(None, description="Where a reply says, true or false, whether more pages follow.")
    first_page: Literal[0, 1] | None = Field(None, description="The number of the first page.")
    limit: str = Field("limit", description="The parameter for the size.")
    offset: str = Field("offset", description="The parameter for the offset.")
    page: str = Field("page", description="The parameter for the page's number.")
    cursor: str = Field("cursor", description="The parameter for the cursor.")

    @model_validator(mode="after")
    def _is_enough(self) -> Self:
        if self.by == "cursor" and not self.next:
            raise ValueError("give `next`, the field that holds the next cursor")
        if self.next and self.by not in ("cursor", "link"):
            raise ValueError("`next` needs `by: cursor` or `by: link`")
        # A wrong guess would skip a page unnoticed.
        if (self.by == "page") != (self.first_page is not None):
            raise ValueError("`by: page` and `first_page` (0 or 1) go together")
        return self


class Api(Declared):
    base_url_env: Variable = Field(description="The environment variable that holds the address.")
    token_env: Variable | None = Field(None, description="The one that holds the token.")
    token_header: str | None = Field(
        None, pattern=r"^[A-Za-z0-9_-]+$", description="The header that takes the token as it is, not as a bearer."
    )
    username_env: Variable | None = Field(None, description="For basic authentication.")
    password_env: Variable | None = Field(None, description="For basic authentication, unless the password is empty.")
    paging: Paging = Paging(by="none")
    concurrency: int = Field(16, ge=1, le=64, description="Requests at once.")

    @property
    def secret_variables(self) -> list[str]:
        return [name for name in (self.token_env, self.username_env, self.password_env) if name]

    @model_validator(mode="after")
    def _has_one_authorization(self) -> Self:
        if self.token_header and not self.token_env:
            raise ValueError("`token_header` needs `token_env`")
        if self.password_env and not self.username_env:
            raise ValueError("`password_env` needs `username_env`")
        if self.username_env and self.token_env and (self.token_header or "authorization").lower() == "authorization":
            raise ValueError("give either `token_env` or `username_env`")
        return self
