"""The credit to the games' authors, which goes on every kit and report."""

CREDIT = (
    "Matrix Games were invented by Chris Engle, and “Matrix Game” is his trademark. The card rules are by "
    "Bob Cordery and Anthony. Made with Battle Matrix, which is unofficial."
)
