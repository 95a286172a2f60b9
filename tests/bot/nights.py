"""An event as its organiser and its players meet it."""

from simcord.builders import ChannelHandle


class Night:
    def __init__(self, world, organiser, players):
        self.world, self.organiser, self.players = world, organiser, players

    @classmethod
    async def open(cls, world, people, *, start=True, **options):
        names = (
            [f"player {number}" for number in range(people)] if isinstance(people, int) else people
        )
        night = cls(
            world, world.player("organiser", manage_events=True), [*map(world.player, names)]
        )
        await night.organiser.slash("event", **{"rounds": 1} | options)
        for player in night.players:
            await player.tap("Join", night.message)
        if start:
            await night.organiser.tap("Start", night.message)
        return night

    @property
    def message(self):
        return [seen for seen in self.world.public() if "🏆 SCOUT" in seen.text][-1]

    @property
    def podium(self):
        (found,) = (seen for seen in self.world.public() if seen.text.startswith("## 🏆"))
        return found

    @property
    def threads(self):
        env, channels = self.world.env, self.world.env.backend.channels.values()
        return [ChannelHandle(env, self.world.guild, each) for each in channels if each.is_thread]

    def calls(self, player):
        """Those that are still there, oldest first."""
        found = (
            seen
            for place in (*self.threads, self.world.channel)
            for seen in self.world.alerts(place)
        )
        mine = (
            seen for seen in found if f"<@{player.id}>" in seen.text and "your table" in seen.text
        )
        return sorted(mine, key=lambda seen: seen.id)

    async def sit_down(self, players=None):
        for player in players or self.players:
            player.panel = await player.tap("My hand", self.calls(player)[-1])

    async def play(self, players=None):
        """The game under way to its end, with the clock running out on everybody else."""
        players = players or self.players
        await self.sit_down(players)
        for _ in range(200):
            await self.world.play(players)
            if not self.world.sql("SELECT 1 FROM event_tables WHERE results = '[]'"):
                return
            ((deadline,),) = self.world.sql("SELECT min(deadline) FROM tables")
            await self.world.wait(max(deadline - self.world.client.services.now(), 5))
        raise AssertionError("the game is stuck")

    async def organise(self, menu, label):
        """Choose from one of the organiser's menus, and return the question that follows."""
        screen = await self.organiser.tap("Organise", self.message)
        return await choose(self.organiser, screen, menu, label)


async def choose(player, screen, prompt, label):
    (container,) = screen.stored.components
    parts = (part for row in container["components"] for part in row.get("components", ()))
    menus = (part for part in parts if part.get("placeholder", prompt) == prompt)
    custom_id, value = next(
        (menu["custom_id"], option["value"])
        for menu in menus
        for option in menu.get("options", ())
        if label in option["label"]
    )
    return await player.select(custom_id, value, screen)
