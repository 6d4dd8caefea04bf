from twelve_chips.features.sharing import CarriedMatch, offers
from twelve_chips.features.sharing.new_tab import NewTab, address_for, receive
from twelve_chips.i18n import phrase
from twelve_chips.match.controller import MatchController
from twelve_chips.match.local import LocalSource
from twelve_chips.records.lineup import Lineup
from twelve_chips.screens.confirm.screen import YesNoDialog
from twelve_chips.screens.navigator import Navigator
from twelve_chips.screens.requests import CollectShareLines, OfferFiles, ShareLink, SharePosition
from twelve_chips.ui.actions import Open


def _share_position(navigator: Navigator, controller: MatchController[LocalSource]) -> None:
    setup = controller.setup
    dialog = offers.position_sheet(navigator.context, controller.view, setup.seats)

    def share() -> None:
        controller.source.mark_assisted()
        navigator.show(dialog)

    if setup.daily and not setup.assisted:
        # A position's link gives hints in any browser, where we could not know of them.
        texts = phrase("daily"), phrase("daily.share-text"), phrase("daily.share")
        navigator.show(YesNoDialog(*texts, share))
    else:
        navigator.show(dialog)


def handle(message: object, navigator: Navigator) -> None:
    context, controller = navigator.context, navigator.page.local_controller
    match message:
        case ShareLink():
            navigator.show(offers.link_sheet(context, message))
        case OfferFiles():
            navigator.show(offers.files_sheet(context, message.texts))
        case Open(value="new-tab"):
            navigator.show(NewTab(context, address_for(navigator)))
        case CarriedMatch():
            receive(message.fragment, navigator)
        case SharePosition():
            navigator.show(offers.position_sheet(context, *message))
        case Open(value="embed"):
            lineup, save = navigator.lineup, controller.source.save if controller else None
            if save:
                lineup = Lineup.of(save.match.setup)
            navigator.show(offers.embed_sheet(context, lineup, navigator.public_seed(save)))
        case Open(value="position") if controller and controller.phase.asks_for_a_chip:
            _share_position(navigator, controller)
        case Open(value="share") if controller and controller.phase.shows_all_chips:
            record, asked = controller.source.record, CollectShareLines(controller.source.save, {})
            navigator.send(
                asked, lambda: navigator.show(offers.result_sheet(context, record, asked.lines))
            )
