"""PyScript's own API, and the browser's, in the cut bundle and under the page's policy."""

from playwright.sync_api import expect

from site_helpers import probe_site


def probe(steps):
    """A site that runs `steps` as a coroutine, and shows what they put in `seen`."""
    body = "\n    ".join(steps.strip().splitlines())
    return probe_site(f"""
import asyncio
from pyscript import WebSocket, document, fetch, ffi, storage, when, window
async def check(seen):
    {body}
    document.getElementById("game").textContent = " ".join(map(str, seen))
window.twelveChipsHost.ready()
asyncio.ensure_future(check([])).add_done_callback(lambda done: done.result())
""")


def test_events_ffi_fetch_and_sockets_work(page, serve):
    files = probe("""
game = document.getElementById("game")
for target in ("#game", game, document, window):
    when("knock", target, once=True)(lambda event: seen.append(event.detail.who))
knock = ffi.to_js({"bubbles": True, "detail": {"who": "me"}})
for _ in range(2):
    game.dispatchEvent(window.CustomEvent.new("knock", knock))
heard = asyncio.Queue()
@when("later", window)
async def later():
    await heard.put("later")
window.setTimeout(ffi.create_proxy(lambda: window.dispatchEvent(window.Event.new("later"))))
seen += [await heard.get(), ffi.is_none(document.querySelector("x"))]
seen.append((await fetch("note.json").json())["note"])
seen.append(len(await (await fetch("note.json")).bytearray()))
socket = WebSocket(url=f"ws://{window.location.host}/relay")
socket.onopen = lambda _: socket.send("echo")
socket.onmessage = lambda event: heard.put_nowait(event.data)
seen.append(await heard.get())
""")
    page.route_web_socket("**/relay", lambda ws: ws.on_message(lambda text: ws.send(text.upper())))
    page.goto(serve(files | {"note.json": b'{"note":"hi"}'}).url)
    expect(page.locator("#game")).to_have_text("me me me me later True hi 13 ECHO")


def test_indexed_db_and_pyscript_storage_keep_data_between_visits(page, serve):
    files = probe("""
def answer(request):
    done = asyncio.Future()
    when("success", request)(lambda: done.set_result(request.result))
    return done
opening = window.indexedDB.open("ours")
when("upgradeneeded", opening)(lambda: opening.result.createObjectStore("visits"))
database = await answer(opening)
def visits():
    return database.transaction("visits", "readwrite").objectStore("visits")
count = await answer(visits().count())
await answer(visits().add("visit", count))
kept = await storage("theirs")
kept["visits"] = kept.get("visits", 0) + 1
await kept.sync()
seen += [await answer(visits().count()), kept["visits"]]
""")
    page.goto(serve(files).url)
    expect(page.locator("#game")).to_have_text("1 1")
    page.reload()
    expect(page.locator("#game")).to_have_text("2 2")


def test_the_start_makes_no_database_and_replaces_none_of_the_browser_s_own(page, serve):
    own = "[fetch, indexedDB, WebSocket, WebAssembly, WebAssembly.instantiateStreaming]"
    page.add_init_script(f"window.before = {own}")
    page.goto(serve(probe("seen.append('started')")).url)
    expect(page.locator("#game")).to_have_text("started")
    assert page.evaluate(f"{own}.every((each, i) => each === before[i])")
    assert page.evaluate("indexedDB.databases()") == []
