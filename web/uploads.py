"""Receives a request's body: its message, and its file into a temporary folder."""

import asyncio
import re
from collections.abc import AsyncIterator
from pathlib import Path

from fastapi import HTTPException, Request
from pydantic import TypeAdapter, ValidationError

from .messages import Message, WithFile

MEGABYTE = 1_000_000
MOST_UPLOAD_BYTES = 100 * MEGABYTE
MOST_MESSAGE_BYTES = 8 * MEGABYTE
# A sender that falls silent must not keep its place for ever.
SILENCE_SECONDS = 30
LONGEST_NAME = 60  # characters, which take up to four bytes each
MESSAGE: TypeAdapter[Message] = TypeAdapter(Message)


async def receive(request: Request, folder: Path) -> tuple[Message, Path]:
    chunks = _chunks(request)
    head = bytearray()
    async for chunk in chunks:
        head += chunk
        if b"\n" in chunk or len(head) > MOST_MESSAGE_BYTES:
            break
    line, _, start = head.partition(b"\n")
    try:
        message = MESSAGE.validate_json(line)
    except ValidationError:
        raise HTTPException(400, "the request was not understood; load the page again") from None
    upload = folder / _safe_name(message.name if isinstance(message, WithFile) else "")
    try:
        with upload.open("wb") as file:
            file.write(start)
            async for chunk in chunks:
                file.write(chunk)
    except OSError as error:
        raise HTTPException(507, f"the file cannot be written ({error.strerror}); free some space") from None
    return message, upload


async def _chunks(request: Request) -> AsyncIterator[bytes]:
    too_large = HTTPException(413, f"the file is over {MOST_UPLOAD_BYTES // MEGABYTE} MB; use `gridkey solve` for it")
    if int(request.headers.get("content-length", 0)) > MOST_UPLOAD_BYTES:
        raise too_large
    stream, size = request.stream(), 0
    while True:
        try:
            chunk = await asyncio.wait_for(anext(stream, None), SILENCE_SECONDS)
        except TimeoutError:
            raise HTTPException(408, "the upload stalled; try again") from None
        if chunk is None:
            return
        size += len(chunk)
        if size > MOST_UPLOAD_BYTES:
            raise too_large
        yield chunk


def _safe_name(name: str) -> str:
    return re.sub(r"[^\w .()-]", "_", name)[-LONGEST_NAME:].strip(". ") or "upload"
