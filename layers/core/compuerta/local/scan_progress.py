"""A progress bar for the pages that the state machine has the OCR function read."""

import threading
from typing import TYPE_CHECKING, Any, NoReturn

from compuerta.ocr.cores import progress_bar

if TYPE_CHECKING:
    from tqdm import tqdm


class ScanProgress:
    """It follows the functions' replies. Documents that are read at once share the bar."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._bar: tqdm[NoReturn] | None = None
        self._pages_left = 0

    def see(self, function: str, reply: Any) -> None:
        with self._lock:
            if function == "ParseFunction" and (pages := len(reply.get("to_scan", ()))):
                if self._bar is None:
                    self._bar = progress_bar(0)
                self._pages_left += pages
                self._bar.total = self._bar.n + self._pages_left
                self._bar.refresh()
            elif function == "OcrFunction" and self._bar is not None:
                self._pages_left -= 1
                self._bar.update()
                if not self._pages_left:
                    self._bar.close()
                    self._bar = None
