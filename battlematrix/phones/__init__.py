"""Browsers as seats: a web server, its one page, and what each seat's page is told to show.

The page knows no rule, holds no view and loads nothing from elsewhere. For each seat a `SeatPage` turns the view
into a frame: panels, pieces and marks in inches, and the log. The page draws that and sends back gestures, each
quoting the view's number.

Starlette runs on uvicorn in a thread of its own, and queues each request for the thread that owns the game. Only
the changed parts of a frame go out, as server-sent events. Only a seat's latest frame is kept, so a page that does
not read holds nobody up, and a step that a seat cannot know of makes no frame. The ground and the cards are painted
by `drawing`, in another process.

Every step of a story changes every seat's number, so a press is not checked by number: a button's id is a checksum
of all that it takes for granted, and a press counts while that button still stands. Between a story and its battle
one server stops, and another starts with the same links and port.
"""
