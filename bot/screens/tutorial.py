"""What the tutorial says."""

from bot.language import N_
from bot.model import Topic

LESSONS = {
    Topic.FLIPPING: N_(
        "Every card has two numbers, and only the big one counts. You can never reorder your "
        "hand, but you may flip all of it before a round. Neighbours that match or count up "
        "or down are good, so tap **Flip**."
    ),
    Topic.RUNS: N_(
        "A **run** is neighbours that step by one. Tap the **1** at the far left, then the "
        "green button for **1·2**."
    ),
    Topic.BEATING: N_(
        "To show, you must beat the table. More cards win; then **equal numbers** beat a run; "
        "then higher numbers win. Beat 6·6 with your **8·8**, and you capture both sixes: a "
        "point each."
    ),
    Topic.SCOUTING: N_(
        "You can't beat three cards, so **scout**: take an end card of the table's set and put "
        "it anywhere in your hand. Its owner gets a chip, worth a point. Tap **5 ›**, then "
        "the gap between your **4** and **6**, then confirm."
    ),
    Topic.LONG_RUNS: N_(
        "That 5 made a run of five. Show **3·4·5·6·7** and see if anybody can beat it."
    ),
    Topic.SCORING: N_(
        "Both of the others could only scout, and that **ends the round**. Everyone scores "
        "captured cards plus chips, minus the cards left in hand, but an unbeaten set waives "
        "its owner's hand. Your new hand is a beauty, so tap **Keep**."
    ),
    Topic.SCOUT_AND_SHOW: N_(
        "Once a round you may **Scout & Show**: both in one turn. Save the long run. Tap "
        "**‹ 5**, then the gap between the **4** and **6** at the far right, then show "
        "**3·4·5·6**."
    ),
    Topic.EMPTY_HAND: N_("A round also ends when a hand is **empty**. Show all nine cards!"),
    Topic.FREE_PLAY: N_(
        "That is all of SCOUT. There are as many rounds as players, and the highest total wins. "
        "This last round is yours, and **Hint** is there if you want it."
    ),
}

# For a move other than the one that the lesson asks for.
NUDGES = {
    Topic.FLIPPING: N_(
        "Not this time: as dealt, no two neighbours fit. Flipped, there is 1·2, 3·4 and 8·8."
    ),
    Topic.RUNS: N_("That could work too, but let's start small and save the rest: show 1·2."),
    Topic.BEATING: N_("Nearly! Your 8·8 is the one set that beats 6·6. Tap an 8 in your hand."),
    Topic.SCOUTING: N_(
        "Look at 3·4 and 6·7 in your hand: the 5 from the right end would join them up."
    ),
    Topic.LONG_RUNS: N_("You could, but a long run is much harder to beat. Show all of 3·4·5·6·7."),
    Topic.SCORING: N_("Flipping would break up a run from 1 to 9. Keep this one."),
    Topic.SCOUT_AND_SHOW: N_(
        "Let's clear the odd cards first: put the 5 in the last gap and show 3·4·5·6 with it."
    ),
    Topic.EMPTY_HAND: N_("Why stop there? Tap the 1, and the first green button shows all nine."),
}
