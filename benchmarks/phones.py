"""The time from a tap to the last of 16 pages having its result, and what that costs the window.

The window runs its real loop on SDL's dummy display, and saves each step. Another process holds 16 streams on
loopback, four on each seat, and never reads one of them. It plays both sides by sending what a page would.
"""

import asyncio
import json
import math
import os
import platform
import socket
import statistics
import sys
import tempfile
import time
from multiprocessing import get_context
from urllib.parse import urlsplit

PAGES = 16
STEPS = 200
MARCHERS = 12
PAUSE = 0.05


class Page:
    def __init__(self, link):
        self.link, self.frame, self.changed_at = urlsplit(link), {}, 0.0

    async def ask(self, rest, body=b""):
        reader, writer = await asyncio.open_connection(self.link.hostname, self.link.port, limit=2**24)
        head = f"{'POST' if body else 'GET'} {self.link.path}{rest} HTTP/1.1\r\nhost: {self.link.netloc}\r\n"
        head += f"connection: close\r\ncontent-type: application/json\r\ncontent-length: {len(body)}\r\n\r\n"
        writer.write(head.encode() + body)
        return reader, writer

    async def read(self):
        reader, _writer = await self.ask("/frames")
        async for line in reader:
            if line.startswith(b"data: {"):
                number = self.frame.get("state", {}).get("number")
                self.frame |= json.loads(line[6:])
                if self.frame["state"]["number"] != number:
                    self.changed_at = time.perf_counter()

    async def send(self, **gesture):
        body = json.dumps({"number": self.frame["state"]["number"], **gesture}).encode()
        reader, writer = await self.ask("/gesture", body)
        serial = json.loads((await reader.read()).partition(b"\r\n\r\n")[2])["serial"]
        writer.close()
        while self.frame["serial"] < serial:
            await asyncio.sleep(0.001)

    def next_gesture(self, marched):
        """Marches pieces on the middle of the table, fires everything, and otherwise goes on."""
        play, ground, handles = self.frame["play"], self.frame["ground"], self.frame["marks"]["handles"]
        buttons = [*play["others"], *(each for item in play["items"] for each in item.get("buttons", ()))]
        named = {each["label"].rpartition(": ")[2]: each["id"] for each in buttons}
        if self.frame["heading"]["step"] != "Move":
            marched.clear()
        elif (
            "Next piece" in named and not play["title"].startswith("Arrange") and len(marched) < 2 * MARCHERS
        ):
            if not handles or marched[-1:] == [play["title"]]:
                marched.append("")
                return {"do": "press", "id": named["Next piece"]}
            marched.append(play["title"])
            return {"do": "drag", "at": handles[0][:2], "to": (ground["width"] / 2, ground["depth"] / 2)}
        target = next((name for label, name in named.items() if label.endswith("%")), None)
        firer = "fire all" in named and named.get("Next piece")
        main = play["main"] and play["main"]["id"]
        way = target or firer or named.get("End the turn") or main or named.get("Cancel") or named.get("Back")
        return way and {"do": "press", "id": way}


async def play(links):
    seats = [seat for seat in links for _ in range(PAGES // len(links))]
    pages = [Page(links[seat]) for seat in seats[:-1]]
    _, deaf = await Page(links[seats[-1]]).ask("/frames")
    deaf.transport.pause_reading()
    deaf.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
    reading = [asyncio.create_task(page.read()) for page in pages]
    while not all(page.frame for page in pages):
        await asyncio.sleep(0.01)
    updates, previews, marched, table = [], [], [], pages[-1]
    while len(updates) < STEPS and table.frame["state"]["tool"] != "Ending":
        await asyncio.sleep(PAUSE)
        page = next((page for page in pages if page.frame["state"]["asked"]), None)
        if not page or not (gesture := page.next_gesture(marched)):
            continue
        began, number = time.perf_counter(), page.frame["state"]["number"]
        await page.send(**gesture)
        if page.frame["state"]["number"] == number:
            previews.append(time.perf_counter() - began)
        elif page.frame["heading"]["stage"] != "Deployment":
            while min(each.changed_at for each in pages) < began:
                await asyncio.sleep(0.001)
            updates.append(max(each.changed_at for each in pages) - began)
    for task in reading:
        task.cancel()
    return updates, previews


def players(links, results):
    results.put(asyncio.run(play(links)))


def spread(seconds):
    ordered = sorted(1000 * each for each in seconds)
    p95 = ordered[math.ceil(0.95 * len(ordered)) - 1]
    return f"{len(ordered):5} | {statistics.median(ordered):6.1f} | {p95:6.1f} | {ordered[-1]:6.1f}"


def main(scenario="bocage-1944"):
    import pygame

    from battlematrix.battle.game import Game
    from battlematrix.ui.open_game import show_game
    from battlematrix.ui.router import start_app

    pygame.display.init()
    app = start_app(pygame.Window("benchmark", (1280, 720)))
    show_game(app, Game.new(scenario, seed=1))
    phones = app.screen.phones
    phones.invite()
    app.dismiss()
    app.turn([], time.monotonic())
    links = {seat: phones.server.link(seat) for seat in phones.server.host.links.tokens}
    context = get_context("spawn")
    results = context.SimpleQueue()
    process = context.Process(target=players, args=(links, results), daemon=True)
    passes, turn, attend = [], app.turn, phones.attend

    def timed_attend():
        began = time.perf_counter()
        changed = attend()
        passes.append([time.perf_counter() - began])
        return changed

    def timed_turn(events, now):
        began = time.perf_counter()
        turn(events, now)
        passes[-1].append(time.perf_counter() - began)
        app.running = process.is_alive() and results.empty()

    app.turn, phones.attend = timed_turn, timed_attend
    process.start()
    app.run()
    if results.empty():
        sys.exit("The players stopped early.")
    updates, previews = results.get()
    busy = [each for each in passes if each[0] > 0.0005]
    print(f"{scenario}, {PAGES} pages; {platform.platform()}, {os.cpu_count()} cores")
    print(f"{'milliseconds':46} | count | median |   95th |  worst")
    print(f"{'From a step to the last page having it':46} | {spread(updates)}")
    print(f"{'From a tap or drag to its preview':46} | {spread(previews)}")
    print(f"{'A pass of the window that served a phone':46} | {spread(each[1] for each in busy)}")
    print(f"{'  of which for the phones, rules included':46} | {spread(each[0] for each in busy)}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
        os.environ |= {
            "SDL_VIDEODRIVER": "dummy",
            "BATTLEMATRIX_HOME": home,
            "BATTLEMATRIX_HOST": "127.0.0.1",
        }
        main(*sys.argv[1:])
