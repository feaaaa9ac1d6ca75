"""The panel that says what a story is asking now, with a button for each form that the seat may fill in."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from string import ascii_uppercase

from battlematrix.arguments.strength_ladder import FACES
from battlematrix.battle.words import count, listed
from battlematrix.engine.seats import UMPIRE
from battlematrix.interaction.panels import Button, Heading, Item, Panel, Row, back_button, digit_key
from battlematrix.interaction.story.drafts import DiceDraft, FormDraft
from battlematrix.interaction.story.form_panel import FormPanel, priced
from battlematrix.interaction.story.phone_session import PhoneSession, has_two_commanders
from battlematrix.interaction.story.reference_panels import area_items
from battlematrix.interaction.story.session import StorySession
from battlematrix.interaction.story.shared_session import SharedSession
from battlematrix.remarks import Remark, fact
from battlematrix.story.actions import Bid, Call, Consent, Pass, Rate, rolls
from battlematrix.story.area_map import armies_in
from battlematrix.story.descriptions import about_argument, in_order, purse_of, standings
from battlematrix.story.forms.form import Form
from battlematrix.story.view import StoryView
from battlematrix.story.words import asking

_LATEST_FACTS = 3
_RESERVED_KEYS = "BHKP"
"""For the opener, the secrets, keying in dice and passing."""
_STUPID_KEY = "X"
"""That call takes the place of Strong, and a slip would throw an argument out."""
_MOSTLY_NOBODY = ("counter", "respond", "fight", "second-chance", "calls")


def phone_panel(session: PhoneSession) -> Panel:
    """It includes the floor, where each argument has its own buttons."""
    view, forms = session.view, session.forms()
    if panel := session.question or _draft_panel(session):
        # The floor comes last, so that what arrives on it does not shift the box being typed in.
        return replace(panel, items=[*panel.items, *_floor(session, [])]) if panel.form else panel
    general = [each for each in forms if not each.argument]
    # A steal is never the gold button, or a thumb on its way to lay a coin would land on it.
    main = next((each for each in forms if each.usual), None)
    if not main and session.seat in view.asked:
        main = next((each for each in general if not each.private and each.fields), None)
    beside = [each for each in general if each is not main and isinstance(each.action, Pass | Consent)]
    rest = [each for each in general if each is not main and each not in beside]
    tall = (bool(view.floor) or view.stage.step == "opening") and not session.area
    items = [
        *area_items(view, session.area),
        *_situation(session),
        *_phone_notes(session),
        Row([_button(session, each) for each in rest]),
        *_floor(session, forms),
        *(fact(view.name_of(each), purse_of(view, each), "gold") for each in view.coins),
        *(Remark(each.text, "faint") for each in view.facts[-_LATEST_FACTS:] if not tall),
        # A tall panel covers the one on the map.
        Row(undo_buttons(session) * tall),
    ]
    others = [*(_button(session, each) for each in beside), *_real_dice_buttons(session)]
    return Panel(asking(view), items, _phone_main(session, main), others, tall)


def shared_panel(session: SharedSession) -> Panel:
    """It has the speaker's forms, less those for arguments on the floor other than the chosen one."""
    if panel := _draft_panel(session):
        return replace(panel, items=[*panel.items, Remark(session.complaint, "warning")])
    view, items = session.view, [*_situation(session), *_shared_notes(session)]
    if view.over or view.stage.step == "battle":
        return Panel(asking(view), items)
    forms = [each for each in session.forms() if each.argument in (0, session.chosen)]
    ratings = [_button(session, each) for each in forms if isinstance(each.action, Rate)]
    everyone = _all_pass_buttons(session)
    plain = [each for each in forms if not isinstance(each.action, Rate | Bid)]
    enter_taken = any(each.primary for each in everyone)
    buttons = [*_keyed_buttons(session, plain, enter_taken), *_real_dice_buttons(session)]
    items += _bids(session)
    if buttons or ratings:
        player, others = view.player(session.seat), " · Tab for another" * (len(view.asked) > 1)
        items.append(Heading(f"Speaking: {player.name}{others}", player.colour))
    if ratings and len(view.floor) > 1:
        rated = view.argument(session.chosen)
        items.append(Remark(f"{view.name_of(rated.by)}: {rated.words}", "plain"))
    items += [Row(ratings), Row(buttons), Row(everyone), Remark(session.complaint, "warning")]
    usual = next((each.press for each in ratings if each.primary), None)
    return Panel(asking(view), items, keys={"Enter": usual} if usual else {})


def undo_buttons(session: PhoneSession) -> list[Button]:
    undo = partial(session.undo_as, session.seat)
    return [Button("Undo", undo, meaning=f"ask to undo {session.view.number}")] * session.view.can_undo


def rating_key(view: StoryView, rating: str) -> str:
    """As in a battle, the ladder is keyed in order from 2. One that starts at a need of 1 is keyed from 1."""
    ladder = view.rules.ladder
    return digit_key([*ladder].index(rating) + min(2, next(iter(ladder.values()))))


def _draft_panel(session: StorySession) -> Panel | None:
    if session.drafts.dice:
        return _dice_panel(session, session.drafts.dice)
    if form := session.open_form:
        draft = session.drafts.forms.setdefault(session.drafts.open, FormDraft())
        return FormPanel(session, form, draft).panel()
    return None


def _dice_panel(session: StorySession, dice: DiceDraft) -> Panel:
    def button(label: str, faces: tuple[int, ...] | None, key: str = "", enabled: bool = True) -> Button:
        meaning = f"{label} after {dice.faces} at {dice.number}"
        return Button(label, partial(session.key_dice, faces), key, enabled=enabled, meaning=meaning)

    faces = [button(str(face), (*dice.faces, face)) for face in range(1, FACES + 1)]
    items: list[Item] = [
        Remark(dice.words, "plain"),
        Remark(f"It wins on {dice.wins_on}.", "gold"),
        Row(faces),
        Remark(f"So far: {', '.join(map(str, dice.faces))}." * bool(dice.faces)),
    ]
    others = [
        button("Correct", dice.faces[:-1], "Del", bool(dice.faces)),
        *[button("Let the program roll", None, "R", not dice.faces)] * (not session.handheld),
        back_button(session.put_aside, "Cancel"),
    ]
    title = f"{session.view.name_of(dice.by)}: roll a die"
    return Panel(title, items, others=others, tall=True, keys={each.label: each.press for each in faces})


def _button(session: StorySession, form: Form, key: str = "") -> Button:
    """A form that has been begun and put aside is marked."""
    action, draft = form.action, session.draft_for(form)
    label, primary = priced(form) + " ✎" * bool(draft and draft.begun), key == "Enter"
    press = partial(session.take, form, key if len(key) == 1 else "")
    if isinstance(action, Rate):
        label, primary = f"{form.label} ({form.hint})", form.usual
        key = rating_key(session.view, action.rating)
    return Button(label, press, key, primary, on=form.on, meaning=session.meaning_of(form))


def _real_dice_buttons(session: StorySession) -> list[Button]:
    return [
        Button("Real dice", partial(session.key_dice, ()), "K", meaning=f"{session.meaning_of(form)} real")
        for form in session.forms()
        if rolls(form.action) and not session.real_dice
    ]


def _situation(session: StorySession) -> Iterator[Item]:
    view, stage = session.view, session.view.stage
    if stage.step == "opening":
        yield Remark(view.opener, "plain")
        yield Remark(view.rules.summary, "gold")
    yield Remark(stage.point * (not view.over), "gold")
    if view.over:
        yield Remark(f"{view.name_of(view.loser)} came off worst." * bool(view.loser), "plain")
    elif stage.step == "battle":
        yield Remark(f"The weather: {view.weather}" * bool(view.weather), "gold")
        for force in (force for army in armies_in(view, stage.battlefield).values() for force in army):
            yield fact(", ".join((force.name, *force.problems)), f"{force.stands} stands")
    elif stage.step == "place" and (waiting := [each.name for each in view.living if not each.area]):
        yield Remark(f"Still off stage: {listed(waiting)}.", "gold")
    elif (left := session.game.seconds_left) is not None:
        yield Remark(f"{count(left, 'second')}, then anyone may lay a coin.", "gold")


def _phone_notes(session: PhoneSession) -> Iterator[Item]:
    view, step = session.view, session.view.stage.step
    if step == "opening":
        yield Remark(view.briefings.get(session.seat, ""), "secret")
    if view.over:
        yield Remark("Every secret is now shown, under Cast, Matrix and Briefing.")
    elif step == "battle":
        if session.game.battle_steps():
            yield Remark("It has begun, so calling it off needs both sides.", "gold")
        if not session.group.starts_battles:
            yield Remark("Go to the table at the computer. This page will follow.")
        elif not has_two_commanders(view):
            yield Remark(
                "A side has no player of its own. Open this game in the window to fight it.", "warning"
            )
    elif session.seat not in view.asked and not view.stage.holds_first_option:
        yield Remark(f"Waiting for {listed(map(view.name_of, view.asked))}.")


def _phone_main(session: PhoneSession, form: Form | None) -> Button | None:
    view, group = session.view, session.group
    if view.stage.step == "battle" and group.starts_battles and session.seat in view.asked:
        wish = partial(setattr, group, "battle_wanted", True)
        return Button("Fight it out", wish, enabled=has_two_commanders(view))
    if form and isinstance(form.action, Rate):
        label = f"{view.name_of(view.argument(form.argument).by)}: {form.label.lower()}"
        return replace(_button(session, form), label=label)
    return _button(session, form) if form else None


def _floor(session: PhoneSession, forms: list[Form]) -> Iterator[Item]:
    view = session.view
    notes = standings(view)
    for argument in in_order(view):
        needs, contest = notes[argument.number]
        player = view.player(argument.by)
        rivals = sum(each.group == argument.group and not each.thrown_out for each in view.floor) > 1
        yield Remark(contest, "gold")
        yield Heading("⚔ " * rivals + player.name, player.colour, needs)
        yield from about_argument(view, argument)
        own = [each for each in forms if each.argument == argument.number]
        yield Row([_button(session, each) for each in own if isinstance(each.action, Rate)])
        yield Row([_button(session, each) for each in own if not isinstance(each.action, Rate)])


def _shared_notes(session: SharedSession) -> Iterator[Item]:
    view, seat, step = session.view, session.seat, session.view.stage.step
    if step == "opening":
        by_post = session.game.by_post
        where = "it is in their first letter, under F9" if by_post else "click your name above, then press H"
        yield Remark(f"Each player has a private briefing: {where}.")
    if seat == UMPIRE and step == "weigh":
        # Said whether or not there is one, or it would tell.
        unseen = view.rules.secrets and not (session.private or session.solo)
        yield Remark("Press H first: an argument may have a secret truth." * unseen)
        return
    for who, text in view.briefings.items():
        if view.over or (session.private and seat in (who, UMPIRE)):
            yield Remark(f"{view.name_of(who)}: " * (view.over or seat == UMPIRE) + text, "secret")
    yield Remark("Every secret is now shown, here, in the cast and in the matrix." * view.over)


def _bids(session: SharedSession) -> list[Item]:
    """Each player has a key of their own, so that the first coin wins at one keyboard too."""
    view = session.view
    bids = {seat: form for seat in view.seats for form in session.forms(seat) if isinstance(form.action, Bid)}
    buttons = [
        Button(view.name_of(seat), partial(session.act, bids[seat].action, seat), str(place))
        for place, seat in enumerate(view.seats, 1)
        if seat in bids
    ]
    return [*(Remark(f"{form.label} ({form.cost} ●):") for form in [*bids.values()][:1]), Row(buttons)]


def _all_pass_buttons(session: SharedSession) -> list[Button]:
    """One press for everyone who is asked. Where that is what mostly happens, it is on Enter."""
    view, stage = session.view, session.view.stage
    if not all(any(isinstance(form.action, Pass) for form in session.forms(seat)) for seat in view.asked):
        return []
    again = stage.hearing == "conflict" and set(view.asked) <= {each.by for each in view.floor}
    if again or stage.step in _MOSTLY_NOBODY:
        label = {"calls": "Go on", "argue": "The same arguments again"}.get(stage.step, "Nobody does")
        return [Button(label, session.all_pass, "Enter", primary=True)]
    return [Button("All the rest pass", session.all_pass, "Ctrl+P")] * (len(view.asked) > 1)


def _keyed_buttons(session: SharedSession, forms: list[Form], enter_taken: bool) -> Iterator[Button]:
    """The usual form is on Enter, and most others on the first free letter of their labels."""
    taken = {*_RESERVED_KEYS, *["Enter"] * enter_taken}
    for form in forms:
        if form.usual and "Enter" not in taken:
            key = "Enter"
        elif isinstance(form.action, Pass):
            key = "P"
        elif isinstance(form.action, Call) and form.action.word == "stupid":
            key = _STUPID_KEY
        else:
            letters = (each for each in (*form.label.upper(), *ascii_uppercase) if each in ascii_uppercase)
            key = next((each for each in letters if each not in taken), "")
        taken.add(key)
        yield _button(session, form, key)
