"""Writes a line for each call that a probe reports."""

import os
import sys
import threading
import types

FILE = os.open(os.environ["TRACE"], os.O_WRONLY | os.O_APPEND)
room = int(os.environ["TRACE_LIMIT"])


def receiver(frame: types.FrameType) -> str:
    names = frame.f_locals
    if "self" in names:
        return type(names["self"]).__name__
    return str(getattr(names.get("cls"), "__name__", ""))


def trace(site: int) -> None:
    global room
    if room <= 0:
        return
    method = sys._getframe(1)
    frame: types.FrameType | None = method
    stack = []
    while frame:
        stack.append(f"{id(frame.f_code):x}")
        frame = frame.f_back
    fields = [threading.current_thread().name, str(site), receiver(method), " ".join(stack)]
    room -= os.write(FILE, ("\t".join(fields) + "\n").encode())
