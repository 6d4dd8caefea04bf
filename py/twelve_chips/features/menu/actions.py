from twelve_chips.ui.actions import Command


class DownloadOneFile(Command):
    is_once_only = True
