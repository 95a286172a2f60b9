"""Each refusal in words: why not, and what to do instead."""

from collections.abc import Callable

from bot.language import N_
from bot.model import OffLessonError, Refusal, RefusalError
from bot.screens.escaping import inert
from bot.screens.formatter import Formatter
from bot.screens.illegal_moves import GAME_OVER, why_illegal
from bot.screens.layout import Screen, link, notice
from bot.screens.tutorial import NUDGES, RIGHT_SCOUT
from engine import IllegalMoveError

SENTENCES = {
    Refusal.NO_GAME: N_(
        "You have no game here. Use `/scout new` or `/scout solo`, or find yours in `/scout games`."
    ),
    Refusal.NO_GAME_HERE: N_("There is no game in this channel. Use `/scout new` to open one."),
    Refusal.GAME_GONE: N_("That game no longer exists. Use `/scout new` to start one."),
    Refusal.GAME_DAMAGED: N_(
        "That game's saved data is damaged, so it was closed. Please start another."
    ),
    Refusal.PERSON_AT_LIMIT: N_(
        "You are at the limit of open games ({most}). Finish one from `/scout games`."
    ),
    Refusal.SERVER_AT_LIMIT: N_(
        "This server is at its limit of open games ({most}). Try again later."
    ),
    Refusal.SERVER_UNRATED: N_(
        "Games on this server are unrated. An admin can change that in `/scout settings`."
    ),
    Refusal.NEEDS_SERVER: N_("Shared games need a server's channel. Here, try `/scout solo`."),
    Refusal.STILL_GOING: N_("This game is still going. Use `/scout hand` to play."),
    Refusal.SOLO_SIZE: N_("A solo game has from one to four computer players."),
    Refusal.TOO_MANY_ROUNDS: N_(
        "A game has at most a round per player, so this one can have up to {most}."
    ),
    Refusal.TOO_MANY_NAMED: N_("A table has five seats. Name fewer friends or computer players."),
    Refusal.FRIEND_IS_BOT: N_("A bot cannot take a seat. The `computers` option adds mine."),
    Refusal.NOT_YOUR_REMATCH: N_(
        "A rematch is for that game's players. Use `/scout new` to open a table of your own."
    ),
    Refusal.REMATCH_THERE: N_(
        "I cannot post a rematch from here. Ask for it where you want to play."
    ),
    Refusal.BARRED: N_("You were removed from this table. You can join another, or open your own."),
    Refusal.NO_ROLE: N_(
        "This server has no role to call. An admin can name one in `/scout settings`."
    ),
    Refusal.ROLE_JUST_CALLED: N_("The role can be called once an hour. Minutes left: {minutes}."),
    Refusal.ROLE_UNFIT: N_(
        "Choose a role that anyone may mention, and not the one that everybody has."
    ),
    Refusal.MADE_PRIVATE: N_(
        "Discord shows my messages here to one person only, so a table cannot be shared. The usual "
        "cause is a missing **Use External Apps** permission, or slow mode. An admin can change "
        "that, or add me to the server. `/scout solo` works already."
    ),
    Refusal.UNRATED_WITHOUT_BOT: N_("Games are rated only on a server that has added me."),
    Refusal.DAILY_USED: N_("You have used today's try. A new deal comes at midnight UTC."),
    Refusal.NOT_A_FINISHED_DAILY: N_(
        "Only a finished daily deal can be shared. Try `/scout daily`."
    ),
    Refusal.ALREADY_SHARED: N_("You have already shared that result in this channel."),
    Refusal.GAME_OVER: GAME_OVER,
    Refusal.NOT_SEATED: N_(
        "You are not in this game. Use `/scout join`, or `/scout solo` to play alone."
    ),
    Refusal.TABLE_FULL: N_("All five seats are taken or held."),
    Refusal.NO_OPEN_SEAT: N_("This game has started and has no open seat."),
    Refusal.SEAT_TAKEN: N_(
        "Someone else has your seat now. You have seen its cards, so wait for a new game."
    ),
    Refusal.NOBODY_WAITING: N_(
        "Nobody is waiting for you, so there is no need. Come back when you like."
    ),
    Refusal.CANNOT_END: N_("Only a moderator, or all of its players together, can end this game."),
    Refusal.NOT_HOST: N_("Only the host or a moderator can do that. Ask one of them."),
    Refusal.TOO_FEW_PLAYERS: N_("SCOUT needs two players. Wait for someone, or add a computer."),
    Refusal.ALREADY_STARTED: N_("This game has already started. Use `/scout hand` to play."),
    Refusal.NOT_ADMIN: N_("Server settings need the **Manage Server** permission. Ask an admin."),
    Refusal.EVENT_GONE: N_("That event is gone, or is in a channel that you cannot see."),
    Refusal.EVENT_OVER: N_("This event is over. `/scout event` opens another."),
    Refusal.EVENT_FULL: N_("This event is full ({most}). A place opens if somebody withdraws."),
    Refusal.NOT_ORGANISER: N_(
        "Running an event takes the **Manage Events** or **Manage Messages** permission in its "
        "channel."
    ),
    Refusal.TOO_MANY_EVENTS: N_(
        "This server is at its limit of open events ({most}). Finish or cancel one first."
    ),
    Refusal.TOO_FEW_ENTRANTS: N_(
        "An event needs at least {fewest} players. Wait for more to join."
    ),
    Refusal.REMOVED_FROM_EVENT: N_("An organiser has removed you from this event."),
    Refusal.LAST_GAME_BEGUN: N_("The event's last game has begun, so it is too late to join."),
    Refusal.EVENT_NEEDS_CHANNEL: N_(
        "An event needs a text channel, on a server that has added me, because each table gets a "
        "thread."
    ),
    Refusal.EVENT_GAME: N_(
        "An event's game cannot be voted away. You can leave it, or ask an organiser."
    ),
    Refusal.EMPTY_SEASON: N_("This season has had no rated game yet, so it goes on."),
    Refusal.NOT_MODERATOR: N_("That list takes the **Manage Messages** permission."),
    Refusal.MAY_NOT_POST: N_("You cannot send messages here, so I cannot post for you."),
    Refusal.NOT_YOUR_REPLAY: N_("Only that game's players can step through it for everybody."),
    Refusal.NOT_STARTED: N_("The game has not started. The host starts it with `/scout start`."),
    Refusal.NOT_YOUR_BUTTON: N_(
        "That button belongs to another player. Use `/scout hand` for your own."
    ),
    Refusal.UNREADABLE_MOVE: N_(
        "I can't read that move. Pick one from the list, or type it by positions in your hand: "
        "`keep`, `flip`, `show 4-6`, `scout left 3` or `scout right flipped 3 show 2-4`."
    ),
    Refusal.NO_HINTS: N_("Rated games and the daily deal have no hints. Trust yourself!"),
    Refusal.NONE_FINISHED: N_(
        "No game has been finished here yet. `/scout solo` starts one at once."
    ),
    Refusal.NOT_YOUR_GAME: N_(
        "That game is not open to you here. `/scout history` lists the ones that are."
    ),
    Refusal.UNFINISHED: N_("Hands stay secret unless a game is played to its end."),
    Refusal.DAILY_SECRET: N_(
        "This daily deal stays secret until its last tries close, an hour after midnight UTC."
    ),
    Refusal.NO_OWN_MOVES: N_("A review is of your own moves, and you made none in that game."),
    Refusal.NOT_YOUR_MOVE: N_("That move was not yours. Use `/scout review` to see your own."),
    Refusal.NO_MISTAKES: N_("The expert has nothing to add. Well played!"),
    Refusal.RECORD_TOO_BIG: N_(
        "That file is too big: the limit is {limit} KiB. Attach one from `/scout export`."
    ),
    Refusal.RECORD_NOT_TEXT: N_(
        "That is a picture or some other kind of file. Attach a record from `/scout export`."
    ),
    Refusal.RECORD_NOT_JSON: N_(
        "That is not a record from `/scout export`. I cannot read it from line {line} on."
    ),
    # Translators: {fault} is a technical message in English.
    Refusal.RECORD_INVALID: N_(
        "That is not a record from `/scout export`. Its first fault: {fault}"
    ),
    Refusal.RECORD_UNFINISHED: N_("That record stops early. Only finished games can be replayed."),
    Refusal.NEEDS_BOT_USER: N_(
        "This server has my commands but not me, so I cannot post a table. An admin can add me "
        "with this button. `/scout solo` works already."
    ),
    Refusal.NEEDS_THREAD_ACCESS: N_(
        "This thread is private, and I am not in it. Mention me in a message here to add me."
    ),
    Refusal.NEEDS_VIEW: N_(
        "I need the **View Channel** permission here. Please ask an admin for it."
    ),
    Refusal.NEEDS_SEND: N_(
        "I need the **Send Messages** permission here. Please ask an admin for it."
    ),
    Refusal.NEEDS_SEND_IN_THREADS: N_(
        "I need the **Send Messages in Threads** permission here. Please ask an admin for it."
    ),
    Refusal.NEEDS_CREATE_THREADS: N_(
        "I need the **Create Public Threads** permission here. Please ask an admin for it."
    ),
    Refusal.NEEDS_ATTACH: N_(
        "I need the **Attach Files** permission to post the picture of the scores."
    ),
    Refusal.THREAD_LOCKED: N_(
        "This thread is locked, so I cannot post in it. A moderator can unlock it."
    ),
    Refusal.CHANNEL_DELETED: N_(
        "This game's channel was deleted. Play on here, or from `/scout games`."
    ),
    Refusal.CHANNEL_REFUSES: N_(
        "Discord refuses my messages in this channel. An admin can check my permissions."
    ),
    Refusal.NO_THREADS_HERE: N_("This channel has no threads. Use `/scout new` in another one."),
    Refusal.THREAD_FAILED: N_(
        "Discord would not open a thread. Make one yourself, and use `/scout new` there."
    ),
    Refusal.POST_FAILED: N_("I could not post that here. Try again, or in another channel."),
    Refusal.UNKNOWN_BUTTON: N_(
        "I don't know that button. Use `/scout hand` or `/scout help` for fresh ones."
    ),
    Refusal.COMMAND_CHANGED: N_("That command has changed. Restart Discord and try again."),
    Refusal.TOO_FAST: N_(
        "That is more than {most} taps in a minute. Wait a minute, then carry on."
    ),
    Refusal.STILL_WORKING: N_("I am still working on your last requests. Try again in a moment."),
    Refusal.JUST_DONE: N_(
        "That arrived twice, so I did it once. `/scout games` lists your tables."
    ),
    Refusal.RESTARTING: N_("I am restarting. Your game is saved, so try that again in a moment."),
    Refusal.NOT_SAVED: N_(
        "I can't save right now, so nothing has changed. Try again soon, and tell whoever runs "
        "this bot if it goes on."
    ),
    Refusal.INTERNAL_ERROR: N_(
        "Something went wrong on my side. Your game is safe: `/scout hand` shows how it stands."
    ),
}

# What a service raises when it says no.
type Refused = RefusalError | IllegalMoveError | OffLessonError
REFUSED = (RefusalError, IllegalMoveError, OffLessonError)


def say_refusal(fmt: Formatter, code: Refusal, **values: object) -> str:
    return fmt.say(SENTENCES[code], **values)


def refusal_notice(fmt: Formatter, error: Refused, invite_link: Callable[[], str]) -> Screen:
    needs_invite = isinstance(error, RefusalError) and error.code is Refusal.NEEDS_BOT_USER
    invite = link(fmt.say("Add the bot"), invite_link()) if needs_invite else None
    return notice(explain(fmt, error), invite)


def explain(fmt: Formatter, error: Refused) -> str:
    if isinstance(error, IllegalMoveError):
        return why_illegal(fmt, error)
    if isinstance(error, OffLessonError):
        return fmt.say((RIGHT_SCOUT if error.right_scout else NUDGES)[error.topic])
    # A text may quote what a person sent.
    values = {name: inert(str(value)) for name, value in error.values.items()}
    return say_refusal(fmt, error.code, **values)
