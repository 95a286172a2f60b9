"""What the tutorial says."""

from bot.language import N_
from bot.model import Lesson, Topic
from bot.screens.formatter import Formatter
from bot.screens.move_text import on_button, slot_label
from engine import Observation

LESSONS = {
    Topic.FLIPPING: N_(
        "A card's big number is the one that counts. You can never reorder your hand, but you may "
        "flip all of it now. Neighbours that match or count up or down are good, so tap **Flip**."
    ),
    # Translators: in the lessons, {button} is the label of a green button.
    Topic.RUNS: N_(
        "A **run** is neighbours that step by one. Tap the 1 at the far left, then **{button}**. "
        "Only green buttons make a move."
    ),
    Topic.BEATING: N_(
        "More cards win; then **equal numbers** beat a run; then higher numbers win. Tap "
        "**{button}** to capture both sixes: a point each."
    ),
    # Translators: {card} is a picture of the card.
    Topic.SCOUTING: N_(
        "You can't beat three cards, so **scout** an end into your hand. Tap the end {card}, then "
        "**{button}** to put it between 4 and 6. Its owner gets a chip, worth a point."
    ),
    Topic.LONG_RUNS: N_(
        "That 5 made a run of five. Tap **{button}** and see if anybody can beat it."
    ),
    Topic.SCORING: N_(
        "When all the others scout, by choice or not, the round ends. Now tap **Keep**."
    ),
    Topic.SCOUT_AND_SHOW: N_(
        "Once a round you may **Scout & Show** in one turn. Tap the end {card}, the place "
        "**{slot}**, your new 5, and then **{button}**."
    ),
    Topic.EMPTY_HAND: N_("A round also ends when a hand is **empty**. Show all nine cards!"),
    Topic.FREE_PLAY: N_(
        "That is all of SCOUT! The highest total wins. **Hint** is there if you want it."
    ),
}

# For a move other than the one that the lesson asks for.
NUDGES = {
    Topic.FLIPPING: N_(
        "Not this time: as dealt, no two neighbours fit. Tap **Flip** to get 1·2, 3·4 and 8·8."
    ),
    Topic.RUNS: N_("That could work too, but let's start small and save the rest: show 1·2."),
    Topic.BEATING: N_("That is allowed, but here you can capture two cards with your 8·8."),
    Topic.SCOUTING: N_(
        "Look at 3·4 and 6·7 in your hand: the 5 from the right end would join them up."
    ),
    Topic.LONG_RUNS: N_("You could, but a long run is much harder to beat. Show all of 3·4·5·6·7."),
    Topic.SCORING: N_("Flipping would break up a run from 1 to 9. Tap **Keep**."),
    Topic.SCOUT_AND_SHOW: N_(
        "Save the long run. Put the 5 between the last two cards and show 3·4·5·6."
    ),
    Topic.EMPTY_HAND: N_("Why stop there? Show all nine cards, from 1 to 9."),
}
# For the lesson's own scout, with a show too many or too few.
RIGHT_SCOUT = {
    Topic.SCOUTING: N_(
        "The right card in the right place! Save Scout & Show for later: take the 5 again, and "
        "only scout."
    ),
    Topic.SCOUT_AND_SHOW: N_(
        "The right place! Take the 5 again, and this time show 3·4·5·6 as well."
    ),
}


def lesson_text(fmt: Formatter, observation: Observation, lesson: Lesson) -> str:
    """It names the button as the panel labels it."""
    move, card, slot, button = lesson.move, "", "", ""
    if move and (move.scout or move.show):
        button = on_button(fmt, observation, move)
    if move and move.scout:
        scouted = observation.after_scout(move.scout)[0][move.scout.slot]
        card = fmt.cards([scouted])
        slot = slot_label(fmt, observation.hand, scouted, move.scout.slot)
    return fmt.say(LESSONS[lesson.topic], card=card, slot=slot, button=button)
