"""Starting Qt."""

from PySide6.QtCore import QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QFont, QIcon, QPixmapCache
from PySide6.QtWidgets import QApplication

from playmat.catalogue.folders import bundled
from playmat.storage.languages import ENGLISH, best_language, use_language
from playmat.ui import theme
from playmat.ui.faces.paintings import PAINTINGS


def application() -> QApplication:
    existing = QApplication.instance()
    app = existing if isinstance(existing, QApplication) else QApplication(["playmat"])
    if not app.styleSheet():
        app.setStyle("Fusion")
        app.setFont(QFont(theme.family()))
        app.setDesktopFileName("playmat")
        app.setWindowIcon(QIcon(str(bundled("resources", "icons", "playmat.svg"))))
        app.setStyleSheet(theme.style_sheet())
    return app


def speak(language: str) -> None:
    """Empty for the system's. Qt's own dialogs follow where Qt has the language."""
    app = application()
    code = best_language([language] if language else QLocale.system().uiLanguages())
    use_language(code)
    for old in app.findChildren(QTranslator):
        app.removeTranslator(old)
        old.setParent(None)
    translator = QTranslator(app)
    if code != ENGLISH and translator.load(
        f"qtbase_{code}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    ):
        app.installTranslator(translator)
    _forget_paintings()


def use_theme(name: str) -> None:
    theme.use(name)
    if (app := application()).styleSheet() != (sheet := theme.style_sheet()):
        _forget_paintings()
        app.setStyleSheet(sheet)


def _forget_paintings() -> None:
    QPixmapCache.clear()
    PAINTINGS.forget()
