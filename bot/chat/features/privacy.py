"""What is stored about a person: seeing it, downloading it and erasing it."""

from bot.chat.context import Context
from bot.chat.feature import Feature
from bot.language import N_
from bot.model import DAY
from bot.screens import actions
from bot.screens.privacy import confirm_erase, downloaded, erased, privacy_screen
from bot.services.retention import SERVER_GRACE

feature = Feature()


@feature.command("privacy", N_("See, download or erase what is stored about you"))
async def privacy(ctx: Context) -> None:
    settings, days = ctx.app.settings, SERVER_GRACE // DAY
    await ctx.reply.show(privacy_screen(ctx.fmt, settings.privacy_url, settings.contact, days))


@feature.button(actions.Privacy)
async def privacy_button(ctx: Context, _: actions.Privacy) -> None:
    await privacy(ctx)


@feature.button(actions.Download)
async def download(ctx: Context, _: actions.Download) -> None:
    content = await ctx.services.privacy.download(ctx.user)
    await ctx.reply.send_ephemeral(downloaded(ctx.fmt, content))


@feature.button(actions.Erase, alone=True)
async def erase(ctx: Context, action: actions.Erase) -> None:
    if action.confirmed:
        await ctx.services.privacy.erase(ctx.user)
        await ctx.reply.show(erased(ctx.fmt))
    else:
        await ctx.reply.show(confirm_erase(ctx.fmt))
