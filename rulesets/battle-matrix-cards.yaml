# Our own blend, and the default: the Battle Matrix, with the card arguments of pbom-cards.
format: 1
name: battle-matrix-cards
base: battle-matrix

saves: card
events: card
# Printed card odds ignore both the size of a claim and Disordered. These make both count, and cards a choice.
card_rating: adviser
size_counts_twice: true
save_penalty: 1
natural_one_fails: true
one_card_a_round: true
cards_suit: true
arguments_per: side
empty_pack: reshuffle
