"""Loading the settings, with any fault told in the operator's own terms."""

from pydantic import ValidationError

from bot.cli.errors import OperatorError
from bot.settings import ENV_FILE, Settings, variable


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        faults = [
            f"{variable(str(fault['loc'][0]))} is not valid: "
            f"{fault['msg'].removeprefix('Value error, ').replace('Input should', 'it should')}."
            for fault in error.errors()
        ]
        advice = f"Correct the environment or {ENV_FILE}. An empty value means the default."
        raise OperatorError("\n".join([*faults, advice])) from None
    except (OSError, ValueError) as error:
        raise OperatorError(
            f"Cannot read {ENV_FILE.absolute()}: {error}. It must be readable, and saved as UTF-8."
        ) from None
