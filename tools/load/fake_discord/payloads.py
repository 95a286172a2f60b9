"""The JSON that Discord sends. It is as full as the real thing, since parsing it costs the bot."""

from tools.load.fake_discord.errors import Json
from tools.load.fake_discord.model import Channel, Guild, Interaction, Message, User

BOT = User(id=1_300_000_000_000_000_001)
APPLICATION_ID = str(BOT.id)
COMMAND, CLICK = 2, 3
ENTRY_POINT = 4  # the type of an Activity's command
_GROUP_DM, _PUBLIC_THREAD, _PRIVATE_THREAD = 3, 11, 12
_WITHOUT_BOT = str(1 << 14 | 1 << 15 | 1 << 17 | 1 << 18)  # embeds, files, mentions and emoji
_WHEN = "2025-01-01T00:00:00.000000+00:00"
# What a new server lets everyone do: no moderation.
_PERMISSIONS = "2248473465835073"
_MANAGER = str(int(_PERMISSIONS) | 1 << 5 | 1 << 33)  # Manage Server and Manage Events


def user(who: User) -> Json:
    return {
        "id": str(who.id),
        "username": f"user{who.id % 100_000}",
        "global_name": f"User {who.id % 100_000}",
        "discriminator": "0",
        "avatar": "0123456789abcdef0123456789abcdef",
        "avatar_decoration_data": None,
        "primary_guild": None,
        "public_flags": 0,
        "bot": who is BOT,
    }


def member(who: User) -> Json:
    return {
        "user": user(who),
        "roles": [],
        "joined_at": _WHEN,
        "nick": None,
        "avatar": None,
        "banner": None,
        "premium_since": None,
        "communication_disabled_until": None,
        "pending": False,
        "deaf": False,
        "mute": False,
        "flags": 0,
        "permissions": _MANAGER if who.manages_server else _PERMISSIONS,
    }


def application() -> Json:
    return {
        "id": APPLICATION_ID,
        "name": "Scout",
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(BOT),
        "verify_key": "",
        "flags": 0,
        # What the Add App button of a new application asks for.
        "integration_types_config": {
            "0": {
                "oauth2_install_params": {"scopes": ["applications.commands"], "permissions": "0"}
            }
        },
    }


def channel(where: Channel) -> Json:
    payload: Json = {
        "id": str(where.id),
        "type": 0,
        "guild_id": str(where.guild.id),
        "name": where.name,
        "position": 0,
        "parent_id": None,
        "topic": None,
        "nsfw": False,
        "flags": 0,
        "last_message_id": None,
        "rate_limit_per_user": 0,
        "permission_overwrites": [],
        "permissions": _PERMISSIONS,
    }
    if where.parent:
        payload |= {
            "type": _PRIVATE_THREAD if where.private else _PUBLIC_THREAD,
            "parent_id": str(where.parent.id),
            "owner_id": APPLICATION_ID,
            "message_count": 0,
            "member_count": len(where.members),
            "thread_metadata": {
                "archived": False,
                "auto_archive_duration": 60,
                "archive_timestamp": _WHEN,
            },
        }
    return payload


def guild(server: Guild) -> Json:
    everyone = {
        "id": str(server.id),
        "name": "@everyone",
        "permissions": _PERMISSIONS,
        "colors": {"primary_color": 0},
    }
    return {
        "id": str(server.id),
        "name": f"Server {server.id % 100_000}",
        "unavailable": False,
        "owner_id": "1",
        "preferred_locale": server.locale,
        "member_count": 100,
        "roles": [everyone],
        "members": [member(BOT)],
        "channels": [channel(each) for each in server.channels],
        "threads": [],
    }


def message(shown: Message) -> Json:
    payload: Json = {
        "id": str(shown.id),
        "type": 0,
        "channel_id": str(shown.channel.id),
        "author": _BOT_USER,
        "content": shown.content,
        "components": shown.layout,
        "attachments": [_attachment(shown, each) for each in shown.attachments],
        "flags": shown.flags,
        "timestamp": _WHEN,
        "edited_timestamp": _WHEN,
        "embeds": [],
        "mentions": [],
        "mention_roles": [],
        "mention_everyone": False,
        "pinned": False,
        "tts": False,
    }
    if cause := shown.cause:
        payload["application_id"] = payload["webhook_id"] = APPLICATION_ID
        payload["interaction_metadata"] = {
            "id": str(cause.id),
            "type": CLICK if cause.clicked else COMMAND,
            "user": user(cause.user),
            "authorizing_integration_owners": {"0": str(shown.channel.guild.id)},
        }
    return payload


def interaction(event: Interaction, data: Json) -> Json:
    server = event.channel.guild
    payload: Json = {
        "id": str(event.id),
        "type": CLICK if event.clicked else COMMAND,
        "version": 1,
        "token": event.token,
        "application_id": APPLICATION_ID,
        "data": data,
        "member": member(event.user),
        "locale": event.user.locale,
        "channel": channel(event.channel),
        "channel_id": str(event.channel.id),
        "guild": {"id": str(server.id), "locale": server.locale, "features": []},
        "guild_id": str(server.id),
        "guild_locale": server.locale,
        "app_permissions": _PERMISSIONS,
        "context": 0,
        "authorizing_integration_owners": {"0": str(server.id)},
        "attachment_size_limit": 10 * 2**20,
        "entitlements": [],
        "entitlement_sku_ids": [],
    }
    if server.installed_by:
        payload["authorizing_integration_owners"] = {"1": str(server.installed_by.id)}
        payload["app_permissions"] = _WITHOUT_BOT
    if server.is_group_dm:
        for key in ("member", "guild", "guild_id", "guild_locale"):
            del payload[key]
        group = {"id": str(event.channel.id), "type": _GROUP_DM, "name": None, "owner_id": "1"}
        payload |= {"user": user(event.user), "context": 2, "channel": group}
    if event.clicked:
        payload["message"] = message(event.clicked)
    return payload


def callback(event: Interaction, kind: int) -> Json:
    """The reply to an acknowledgement, which discord.py always asks for."""
    about: Json = {"id": str(event.id), "type": CLICK if event.clicked else COMMAND}
    resource: Json = {"type": kind}
    if event.original:
        about["response_message_id"] = str(event.original.id)
        about["response_message_ephemeral"] = event.original.only_for is not None
        if kind in (4, 7):
            resource["message"] = message(event.original)
    return {"interaction": about, "resource": resource}


def _attachment(owner: Message, upload: Json) -> Json:
    url = f"http://127.0.0.1/attachments/{owner.id}"
    return {
        "filename": "file",
        **upload,
        "id": str(owner.id),
        "size": 1,
        "url": url,
        "proxy_url": url,
    }


_BOT_USER = user(BOT)
