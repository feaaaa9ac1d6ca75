"""The chronicle reads by itself."""

from battlematrix.story.actions import Bid, CallEnd, Consent, Pass


def texts(table):
    return [line.text for line in table.view.chronicle]


def test_every_coin_of_an_initiative_is_told(play):
    table = play("mountain-rescue", players=2)
    for seat, action in (("guides", Bid()), ("mountain", Bid()), ("mountain", Pass())):
        table.do(seat, action)
    assert texts(table)[0] == "Each player was given 20 coins."
    assert texts(table)[-4:] == [
        "The guides took the initiative for 1 coin.",
        "The mountain stole the initiative from The guides for 2 coins.",
        "The guides took back 1 coin.",
        "The mountain gave up the initiative.",
    ]


def test_a_fact_has_its_question_even_when_a_counter_wins(play):
    table = play("the-inheritance", "own-questions", players=2)
    table.argue("niece", "The cook", topic="Who has the key?")
    table.argue("nephew", "The parrot", kind="counter")
    table.roll(1, 4)
    assert table.facts == ["Who has the key? The parrot."]


def test_the_final_questions_coin_and_a_claim_of_victory_are_told(play):
    table = play("the-inheritance", players=2)
    table.do("niece", CallEnd())
    table.do("nephew", Consent(True))
    table.all_pass()
    table.argue("niece", "I keep the house", claim=True)
    table.roll()
    assert {
        "The niece asked the final question for 1 coin.",
        "The niece argued, and claimed the victory: I keep the house.",
        "The niece made good the claim of victory.",
    } <= set(texts(table))
