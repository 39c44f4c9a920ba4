"""The pictures that faces paint. None is read until it is asked for, and never while painting."""

import os
from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from msgspec import structs
from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QGraphicsView

from playmat.catalogue.errors import InputError
from playmat.language import tr
from playmat.storage.pictures import settings as stored
from playmat.storage.pictures.albums import Albums, Wanted
from playmat.ui.card_pictures.decoding import decode
from playmat.ui.faces.drawing import Face
from playmat.ui.faces.paintings import PAINTINGS

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor

MAX_MEMORY_BYTES = 64 * 2**20
# Each is at most twice the one before, since Qt shrinks well only by up to a half when painting.
_HEIGHTS = (96, 160, 256, 400, 640, 1024, 1600)
_BATCH = 6


@dataclass(frozen=True)
class PicturedFace(Face):
    """A face that is painted again when its card's picture arrives."""

    @property
    def wanted(self) -> Wanted:
        raise NotImplementedError


class _Request(NamedTuple):
    wanted: Wanted
    height: int


class Gallery(QObject):
    """It repaints every open window itself. A settings file that can't be read is left alone."""

    changed = Signal()
    """Some face would now be painted differently."""
    settings_changed = Signal()

    settings: stored.PictureSettings
    _unreadable: bool

    def __init__(self) -> None:
        super().__init__()
        self._images: OrderedDict[_Request, QImage] = OrderedDict()
        self._lacking: set[Wanted] = set()
        self._asked: dict[_Request, None] = {}
        self._arrivals: Counter[Wanted] = Counter()
        self._generation = self._bytes = 0
        self._patient = False
        self._worker: ThreadPoolExecutor | None = None
        self._batch: Future[dict[_Request, QImage | None]] | None = None
        self._clock = QTimer(self, interval=10)
        self._clock.timeout.connect(self._tick)
        self._read_settings()
        self._open_albums()

    @property
    def is_busy(self) -> bool:
        return bool(self._asked)

    @property
    def is_in_use(self) -> bool:
        return bool(self._albums.folders)

    def picture(self, wanted: Wanted, pixels: float) -> QImage | None:
        """For a card this high. Until that size is ready, it gives another size or None."""
        if not self.is_in_use or wanted in self._lacking:
            return None
        request = _Request(wanted, next((h for h in _HEIGHTS if h >= pixels), _HEIGHTS[-1]))
        if request not in self._images and self._patient:
            self._keep(request, _load(self._albums, [request])[request])
            return self._images.get(request)
        if request in self._images:
            self._images.move_to_end(request)
            return self._images[request]
        self._asked.pop(request, None)
        self._asked[request] = None
        if not self._clock.isActive():
            self._clock.start()
        sizes = (_Request(wanted, height) for height in reversed(_HEIGHTS))
        return next((self._images[size] for size in sizes if size in self._images), None)

    def stamp(self, face: Face) -> tuple[int, int]:
        """It changes whenever a painting of this face goes out of date."""
        return self._generation, self._arrivals[face.wanted] if isinstance(
            face, PicturedFace
        ) else 0

    @contextmanager
    def waiting(self) -> Iterator[None]:
        """For an export, which is painted once and so must wait for its pictures."""
        self._patient = True
        try:
            yield
        finally:
            self._patient = False

    def choose(self, **choices: object) -> None:
        """Change some settings, at once and for later runs."""
        before, self.settings = self.settings, structs.replace(self.settings, **choices)
        if not self._unreadable:
            try:
                stored.save_settings(self.settings, before)
                self.problem = ""
            except InputError as error:
                self.problem = tr("Your choices will not be remembered: {error}", error=error)
        if (before.show, before.folder) != (self.settings.show, self.settings.folder):
            self._open_albums()
        self._repaint(None)
        self.settings_changed.emit()

    def look_again(self) -> None:
        """After files have come or gone."""
        self._open_albums()
        self._repaint(None)

    def _read_settings(self) -> None:
        self.problem, self._unreadable = "", False
        try:
            self.settings = stored.load_settings()
        except InputError as error:
            self.settings, self._unreadable = stored.PictureSettings(), True
            self.problem = tr(
                "{error}. Nothing is remembered until the file is mended or removed.", error=error
            )

    def _open_albums(self) -> None:
        folders = [stored.own_folder(self.settings)] if self.settings.folder else []
        if os.path.isdir(stored.downloads_folder()):  # noqa: PTH112
            folders.append(stored.downloads_folder())
        self._albums = Albums(folders if self.settings.show else [])
        self._batch, self._bytes = None, 0
        for kept in (self._images, self._lacking, self._asked):
            kept.clear()

    def _tick(self) -> None:
        if self._batch and not self._batch.done():
            return
        finished, self._batch = self._batch, None
        loaded = finished.result() if finished else {}
        for request, image in loaded.items():
            self._keep(request, image)
        if self._asked:
            # The newest first: after a long scroll, those are the cards in sight.
            self._begin(list(self._asked)[-_BATCH:])
        else:
            self._clock.stop()
        if arrived := {request.wanted for request, image in loaded.items() if image is not None}:
            self._repaint(arrived)

    def _begin(self, requests: list[_Request]) -> None:
        from concurrent.futures import ThreadPoolExecutor

        self._worker = self._worker or ThreadPoolExecutor(1)
        self._batch = self._worker.submit(_load, self._albums, requests)

    def _keep(self, request: _Request, image: QImage | None) -> None:
        self._asked.pop(request, None)
        if image is None:
            self._lacking.add(request.wanted)
        elif request not in self._images:
            self._images[request] = image
            self._arrivals[request.wanted] += 1
            self._bytes += image.sizeInBytes()
            while self._bytes > MAX_MEMORY_BYTES:
                self._bytes -= self._images.popitem(last=False)[1].sizeInBytes()

    def _repaint(self, arrived: set[Wanted] | None) -> None:
        """A scene's items each keep their painting, so those concerned are told one by one."""
        if arrived is None:
            self._generation += 1
            PAINTINGS.forget()
        for window in QApplication.topLevelWidgets():
            views = [window] if isinstance(window, QGraphicsView) else []
            for view in views or window.findChildren(QGraphicsView):
                for item in view.items():
                    face = getattr(item, "face", None)
                    if isinstance(face, PicturedFace) and (not arrived or face.wanted in arrived):
                        item.update()
            window.update()
        self.changed.emit()


def _load(albums: Albums, requests: list[_Request]) -> dict[_Request, QImage | None]:
    loaded = {}
    for request in requests:
        images = (decode(path, request.height) for path in albums.files_for(request.wanted))
        loaded[request] = next((image for image in images if image is not None), None)
    return loaded


@cache
def gallery() -> Gallery:
    return Gallery()
