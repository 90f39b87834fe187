"""Noticing e-mail addresses and phone numbers. They are flagged, not refused: support needs them."""

import re

_EMAIL = r"[\w.+-]@[\w-]+(?:\.[\w-]+)*\.[^\W\d_]{2,}"
_INTERNATIONAL = r"(?<![\w.,-])(?:\+|00)[1-9](?:[ ./()-]{0,2}\d){8,14}(?!\d)"
# Without a country code, only its grouping or the word before it tells a phone number from an amount or a code.
_GROUPED = (
    r"(?<![\w.,/-])(?:\(\d{2,4}\) ?\d{3,4}[ -]?\d{4}|\d{3}[ .-]\d{3}[ .-]\d{4}|(?:0\d{1,4}|3\d\d)[ /-]\d{6,8}"
    r"|0\d{1,3} \d{3,4} \d{3,4})(?![\w-])"
)
_NAMED = (
    r"\b(?:(?:tele)?phone|tel|telefono|mobile|cell|cellulare|whatsapp|call (?:me|us)|chiama(?:te)?[mc]i)\b"
    r"[^\d\n]{0,20}(?<![\w-])(?!\d{4}-\d\d-\d\d)\d(?:[ .-]?\d){6,12}"
)
_CONTACT = re.compile("|".join([_EMAIL, _INTERNATIONAL, _GROUPED, _NAMED]), re.IGNORECASE)


def holds_contact(text: str) -> bool:
    return _CONTACT.search(text) is not None
