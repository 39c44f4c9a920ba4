from typing import Any

DigiReferee: Any = None
