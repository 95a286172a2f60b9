"""The real bot in other languages: every screen in each, and one game in several."""

import asyncio
import json
import re
from random import Random

import pytest
from babel.messages import Catalog
from babel.messages.pofile import write_po

from bot.chat.command_sync import Translator
from bot.language import CATALOGUES, Language, catalogue
from bot.model import DAY, HOUR, MINUTE
from bot.screens.move_text import strongest_first
from bot.screens.suggestions import BEFORE_NOTATION
from bot.tables import tutorial
from engine import Game, Move
from tests.bot import layouts
from tools import catalogues

# It poses as Greek, so that the "and" in Babel's lists has no Latin letters either.
PSEUDO = "el"


@pytest.fixture(scope="module")
def template():
    return [message for message in catalogues.extract() if message.id]


def set_languages(world, server, by_player=None):
    """SimCord's Discord is always in English. Players not listed share the server's language."""
    backend, emit = world.env.backend, world.env.backend.emit
    by_player = {} if by_player is None else by_player

    def emit_in_language(event, payload):
        if event == "INTERACTION_CREATE":
            locale = by_player.get(payload["member"]["user"]["username"], server)
            payload = payload | {"locale": locale, "guild_locale": server}
        emit(event, payload)

    backend.emit = emit_in_language


async def press(player, action, on=None):
    """Tap a button by what it does, whatever it says."""
    on = on or player.last
    ids = [b["custom_id"] for b in on.buttons if re.match(rf"{action}\b", b["custom_id"])]
    return await player.press(ids[0], on)


async def seat(world, host, *guests, **options):
    host.panel = await host.slash("new", **options)
    for guest in guests:
        guest.panel = await press(guest, "join", world.table())


async def hurry(world, *players, rounds=None):
    """Finish the newest game by command, which is several times quicker than by button."""
    while not (state := await world.stored()).game.over:
        if len(state.game.results) == rounds:
            return
        seat = state.game.to_move[0]
        observation = state.game.observe(seat)
        shows = strongest_first(observation.hand, observation.shows())
        move = Move(show=shows[0]) if shows else observation.legal_moves()[0]
        (mover,) = (player for player in players if state.table.seat_of(player.id) == seat)
        await mover.slash("play", move=str(move))


def tied_record():
    random = Random(0)
    while True:
        game = Game.deal(2, random.randrange(10**6))
        while not game.over:
            game = game.play(game.to_move[0], random.choice(game.legal_moves(game.to_move[0])))
        if len(game.winners) == 2:
            return json.dumps(game.to_record()).encode()


async def tour(world, monkeypatch):
    """Open every screen. The players' names have no Latin letters."""
    optional = {"contact": "Ω", "privacy_url": "https://example.org"}
    await world.restart(**optional)
    monkeypatch.setattr("bot.services.boards.LINES_A_PAGE", 1)
    host, guest = (
        world.player("Άλφα", manage_guild=True, manage_messages=True),
        world.player("Βήτα"),
    )
    for part in (
        _tour_menus,
        _tour_a_game,
        _tour_the_past,
        _tour_absence,
        _tour_alone,
        _tour_an_event,
    ):
        await part(world, host, guest)
    await _tour_a_turn(world, guest, monkeypatch)


async def _tour_menus(world, host, guest):
    for command in ("rules", "games", "history", "stats", "leaderboard", "alerts", "hand"):
        await host.slash(command)
    for action in ("table", "set_up_solo", "plain_words"):
        await press(host, action, await host.slash("help"))
    await guest.slash("new", rounds=1, clock="daily")
    await press(host, "join", world.table())
    await press(guest, "lobby_settings", world.table())
    await guest.slash("end")
    await press(host, "season", await host.slash("settings"))
    await press(host, "season")
    await press(host, "download", privacy := await host.slash("privacy"))
    await press(host, "erase", privacy)
    await press(host, "erase")
    await host.forge("thread::live:1", host.last, guild_id="1")  # a server without the bot user


async def _tour_a_game(world, host, guest):
    await host.slash("new", computers=1)
    for _ in range(3):
        await press(host, "level", world.table())
    await press(host, "remove_computer", world.table())
    await guest.slash("new")
    guest.panel = await press(guest, "join", world.table())
    await host.slash("games")
    await host.slash("end", world.guild.create_text_channel("elsewhere"))
    await host.hand()
    await host.slash("start")
    await host.hand()
    await world.wait(16)
    await world.play([host, guest], 2)
    await world.play([host, guest], 1)
    await world.wait(2 * MINUTE + 16)  # one of them misses a turn
    assert world.alerts()
    await host.slash("games")
    await hurry(world, host, guest)


async def _tour_the_past(world, host, guest):
    for command in ("stats", "export", "history", "replay"):
        await host.slash(command)
    for _ in range(3):
        await press(host, r"replay:[\d:]+#b")
    await press(host, "next_mistake")
    await press(host, "retry", await press(host, "decision", await host.slash("review")))
    await press(host, "leave", await host.slash("leave"))
    await press(host, "leaderboard", await host.slash("leaderboard"))
    for _ in range(2):
        await press(host, "hide")
    await press(host, "post_board", board := host.last)
    await press(host, "edit_board", board)
    await host.select("set_listed:1:0:0", str(host.id))
    await host.select("set_listed:1:0:1", str(host.id))
    await press(host, "post_replay", await host.slash("replay"))
    await press(host, "season", await press(host, "season", await host.slash("settings")))
    await press(host, "past_board", await press(host, "champions", await host.slash("help")))
    await host.slash("replay", record=("game.json", b"{"))
    await host.slash("replay", record=("game.json", tied_record()))
    for _ in range(2):
        await press(host, r"replay:[\d:]+#d")


async def _tour_absence(world, host, guest):
    await seat(world, host, guest, third := world.player("Γάμμα"))
    await host.slash("start")
    await hurry(world, host, guest, third, rounds=1)
    await press(guest, "ask_finish", await press(guest, "options", await guest.hand()))
    await press(guest, "vote", await press(guest, "finish"))

    await host.slash("end")
    await third.confirm("leave")
    for player in (host, guest):
        await player.slash("away")
    moderator = world.player("Δέλτα", manage_messages=True)
    await moderator.slash("solo")
    await press(moderator, "cancel", await moderator.slash("end"))
    await press(moderator, "end", await moderator.slash("end"))


async def _tour_alone(world, host, guest):
    await host.slash("daily")
    await host.slash("end")
    await hurry(world, host)
    await press(host, "share", await host.slash("daily"))
    await world.wait(DAY + 2 * HOUR)
    await host.slash("stats")


async def _tour_an_event(world, host, guest):
    await press(guest, "event", await guest.slash("help"))
    await press(host, "event", await host.slash("help"))
    await host.select("set_up_event#0", "12:0:live")
    await host.select("set_up_event#2", "12:0:daily")
    message = await host.slash("event", games=2, rounds=1)
    players = [host, guest, world.player("Έψιλον"), world.player("Ζήτα")]
    for player in players:
        await press(player, "enter", message)
    await press(host, "ask_finish_event", await press(host, "organise", message))
    world.env.inject_error("POST", "*/threads", status=429)
    await press(host, "start_event", message)
    await world.wait(15)
    await press(host, "server_games", await host.slash("history"))
    await press(host, "ask_finish_event", await press(host, "organise", message))
    await host.forge(f"remove_entrant:{message.ids('enter')[0].partition(':')[2]}:0:1", host.last)
    for player in players:
        await press(player, "my_table", message)
    await press(players[-1], "leave", await players[-1].slash("leave"))
    await hurry(world, *players)
    await press(guest, "erase", await press(guest, "erase", await guest.slash("privacy")))
    await press(host, "export_event", await press(host, "standings", message))
    await press(host, "ask_finish_event", await press(host, "organise", message))
    await press(host, "finish_event")
    await host.forge("champions:1:0", host.last)


async def _tour_a_turn(world, player, monkeypatch):
    await player.slash("tutorial")
    await press(player, "restart_tutorial", await player.slash("tutorial"))
    await press(player, "move")  # against the lesson
    while move := tutorial.lesson(await world.stored()).move:
        if move.scout:  # its slots, and its preview
            await press(player, "pick", await press(player, "pick"))
            await player.hand()
        await press(player, f"move:.*:{move}$", await press(player, "hint"))
    await player.slash("play", move="show 1")
    await press(player, "move", await player.slash("solo"))
    await press(player, "pick", await press(player, "hint"))
    await press(player, "ask_leave", await press(player, "options", await player.hand()))
    await press(player, "panel_words", await press(player, "options", await player.hand()))
    await press(player, "rules")
    assert await player.actor.autocomplete(world.channel, "scout play", "move", "scout")


@pytest.mark.parametrize("code", sorted(CATALOGUES))
async def test_every_screen_fits_discords_limits(world, monkeypatch, template, code):
    said = set()
    say, plural = Language.say, Language.plural
    monkeypatch.setattr(Language, "say", lambda *a, **k: said.add(a[1]) or say(*a, **k))
    monkeypatch.setattr(Language, "plural", lambda *a, **k: said.add(a[1:3]) or plural(*a, **k))
    set_languages(world, code)
    await tour(world, monkeypatch)
    # Not in the tour, because it quotes the fault in English.
    await world.player("north").slash("replay", record=("game.json", b"{}"))

    world.audit()
    assert catalogue(code).gettext("Who's in for SCOUT?") in "".join(sent(world))
    # A label never ends in a full stop. The command has a test of its own, and `test_limits` draws
    # what depends on the cards or on who has been called.
    hand = ("move_text", "controls", "formatter", "log", "panel", "seats", "viewpoint", "replay")
    hand += ("hints", "turn", "waiting", "notes")
    hand += ("review", "stats", "champions")
    hand += ("calls", "other_tables", "lobby", "settings")
    elsewhere = ("chat/", *(f"screens/{name}.py" for name in hand))
    labels = {
        message.id
        for message in template
        if not catalogues.forms(message.id)[0].endswith((".", "!"))
        and any(not file.startswith(elsewhere) for file, _ in message.locations)
    }
    assert labels - said - {"Move up to {level}"} == set(), "the tour does not reach these"


def sent(world):
    """All the words that the bot has put in a message or a suggestion."""
    for request in world.env.http_requests:
        body = request.json if isinstance(request.json, dict) else {}
        body = body.get("data") or body
        for choice in body.get("choices", ()):
            yield choice["name"].rpartition(BEFORE_NOTATION)[0]
        yield body.get("content") or ""
        for part in layouts.walk(body.get("components", ())):
            # Each language is listed under its own name.
            listed = () if part.get("custom_id") == "set_language" else part.get("options", ())
            for each in (part, *listed, *part.get("items", ())):
                for field in ("content", "label", "placeholder", "description"):
                    yield each.get(field, "")


@pytest.fixture
def pseudo_language(template, tmp_path, monkeypatch):
    """A language without a Latin letter, added as any other is: by one file."""

    def garble(text):
        return re.sub(r"({\w+})|[A-Za-z]", lambda found: found[1] or "ψ", text)

    catalog = Catalog(PSEUDO)
    for message in template:
        texts = tuple(map(garble, catalogues.forms(message.id)))
        catalog.add(message.id, texts if message.pluralizable else texts[0])
    with (path := tmp_path / f"{PSEUDO}.po").open("wb") as file:
        write_po(file, catalog)
    monkeypatch.setitem(CATALOGUES, PSEUDO, path)
    catalogue.cache_clear()
    yield
    catalogue.cache_clear()


async def test_no_text_bypasses_the_catalogue(pseudo_language, world, monkeypatch):
    set_languages(world, PSEUDO)
    await tour(world, monkeypatch)
    texts = set(sent(world))
    (command,) = world.client.tree.get_commands()
    nodes = [await command.get_translated_payload(world.client.tree, Translator())]
    for node in nodes:
        nodes += node.get("options", ())
        texts.add(node["description_localizations"][PSEUDO])
        texts.update(choice["name_localizations"][PSEUDO] for choice in node.get("choices", ()))

    # Discord's timestamps, the computer players' letters and the game's name are no words.
    bare = {re.sub(r"<t:\d+:\w>|\b[A-D]\b|SCOUT", "", text) for text in texts}
    assert {text for text in bare if re.search("[A-Za-z]", text)} == set()
    assert any(text.startswith("ψ ψψψψψ ψψ ψψψ ψψψψψψ,") for text in bare), "no alt text was read"


async def test_each_player_reads_their_own_language_and_the_table_the_servers(world):
    languages = {"dane": "da", "norwegian": "no", "croat": "hr", "finn": "fi"}
    rounds = {"dane": "Runde 1 af", "norwegian": "Runde 1 av", "croat": "Runda 1 od"}
    rounds["finn"] = "Round 1 of"
    set_languages(world, "hr", languages)
    players = [world.player(name, manage_guild=True) for name in languages]
    dane = players[0]

    await seat(world, *players)

    assert "Tko je za SCOUT?" in world.table().text
    await press(dane, "start", world.table())
    # Nobody else has tapped since the lobby, and from here on one player taps at a time.
    for _ in range(8):
        flipping = (await world.stored()).game.flipping  # that panel gives only the round's number
        assert all(rounds[p.name][: 7 if flipping else None] in p.panel.text for p in players)
        assert "Runda 1 od 4" in world.table().text
        await world.play(players, 1)
    await world.wait(16)
    (alert,) = world.alerts()
    assert "ti si na redu" in alert.text

    await dane.slash("settings")
    await dane.select("set_language", "no")
    assert "Serverindstillinger" in dane.last.text
    assert "Runde 1 av 4" in world.table().text
    await world.play(players, 1)
    await world.wait(16)
    (alert,) = world.alerts()
    assert "det er din tur" in alert.text
    assert all(rounds[player.name] in player.panel.text for player in players)

    await dane.slash("settings")
    await dane.select("set_language", "auto")
    assert "Runda 1 od 4" in world.table().text

    languages["dane"] = "en-GB"
    assert "Round 1 of" in (await dane.hand()).text


async def test_a_server_in_an_unknown_language_gets_english(world):
    set_languages(world, "ja", {"dane": "da"})
    assert "Du er med" in (await world.player("dane").slash("new")).text
    assert "Who's in for SCOUT?" in world.table().text


async def test_an_edit_that_waits_its_turn_is_in_the_language_chosen_meanwhile(world, monkeypatch):
    north, _ = await world.start("north", "south")
    admin = world.player("admin", manage_guild=True)
    settings = await admin.slash("settings")
    monkeypatch.setattr(world.client.app.edits, "_start", lambda: asyncio.sleep(20))
    await north.move()
    await admin.select("set_language", "da", settings)
    assert "Keep or flip" in world.table().text
    await world.wait(60)
    assert "Keep or flip" not in world.table().text
