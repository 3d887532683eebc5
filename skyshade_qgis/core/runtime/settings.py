"""Settings that outlive a run. The environment wins over what a host program has stored."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

SERVICE_URLS = {
    "pvgis": "https://re.jrc.ec.europa.eu/api/v5_3",
    "nasa": "https://power.larc.nasa.gov/api",
    "panoramax": "https://api.panoramax.xyz/api",
    "mapillary": "https://graph.mapillary.com",
    "google": "https://maps.googleapis.com/maps/api",
}


@dataclass(frozen=True)
class Settings:
    work_offline: bool = False
    urls: Mapping[str, str] = field(default_factory=dict)

    @property
    def offline(self) -> bool:
        told = os.environ.get("SKYSHADE_OFFLINE", "").strip().lower()
        return self.work_offline or told not in ("", "0", "false", "no")

    @property
    def default_weather(self) -> str:
        return "clearsky" if self.offline else "pvgis"

    @property
    def cache_folder(self) -> Path:
        from platformdirs import user_cache_path  # the plugin must load without it

        return Path(os.environ.get("SKYSHADE_CACHE") or user_cache_path("skyshade"))

    def url(self, service: str) -> str:
        chosen = os.environ.get(f"SKYSHADE_{service.upper()}_URL") or self.urls.get(service)
        return (chosen or SERVICE_URLS[service]).strip().rstrip("/")
