"""The card pictures that show one thing on a glowing ground."""

from battlematrix.drawing.colour_mixing import Colour, mix, shade
from battlematrix.drawing.line_art import (
    BLUE,
    BRASS,
    BRONZE,
    GREEN,
    IRON,
    LEATHER,
    LINE,
    PAPER,
    RED,
    SKIN,
    STEEL,
    TIMBER,
    LineArt,
    mirrored,
)

_RAYS = 14
_BLACK = (54, 46, 62)
_PURPLE = (112, 62, 150)


def _feather(s: LineArt) -> None:
    s.shape(PAPER, "0,22 ~-13,12 -11,-2 -6,1 -11,-8 ~-10,-24 3,-35 ~12,-20 11,-6 6,-1 11,-1 ~10,14 0,22")
    s.line(LINE, "1,-24 ~-1,4 0,34", 1.3)
    for y in (-14, -4, 7):
        s.line(shade(STEEL, 0.85), [(-6, y - 4), (-1.5, y + 1)], 1)
        s.line(shade(STEEL, 0.85), [(6, y - 3), (1.5, y + 3)], 1)


def coward_hero(s: LineArt) -> None:
    s.glow((40, 76, 156), _RAYS)
    with s.at(28, 60, 0.9, -14):
        _feather(s)
    with s.at(66, 62):
        s.shape(RED, mirrored("0,-46 12,-46 12,-29 3,-19 0,-19"))
        s.wash(PAPER, mirrored("0,-45 3,-45 3,-21 0,-20"))
        s.box(BRASS, -14, -49, 14, -44)
        for turn in range(0, 360, 90):
            with s.at(0, 2, 1, turn):
                s.shape(BRASS, mirrored("0,0 3,-4 ~4,-14 11,-22 0,-20"))
        s.disc(BRONZE, 0, 2, 8)
        s.star(PAPER, 0, 2, 6.5)


def fear(s: LineArt) -> None:
    s.glow((84, 44, 122), _RAYS)
    with s.at(52, 52):
        for turn in (-38, 38):
            with s.at(0, 10, 1, turn):
                s.rod(PAPER, "-36,0 36,0", 5)
                for x in (-37, 37):
                    s.puffs(PAPER, (x, -3, 3.6), (x, 3, 3.6))
                s.line(PAPER, "-36,0 36,0", 5)
        s.shape(PAPER, mirrored("0,12 13,12 12,28 ~8,34 0,34"))
        s.wash(LINE, mirrored("0,16 10,16 9,26 0,28"))
        s.shape(PAPER, mirrored("0,-35 ~28,-34 ~28,-10 23,0 ~26,11 14,13 12,20 0,21"))
        for flip in (False, True):
            with s.at(0, 0, flip=flip):
                s.wash(LINE, "4,-6 ~10,-15 18,-12 ~22,2 11,2 ~4,2 4,-6")
                s.disc(RED, 11, -4.5, 2.2, edge=False)
        s.wash(LINE, "0,2 4,11 0,10 -4,11")
        for gap in (-7, -2.4, 2.4, 7):
            s.line(LINE, [(gap, 15.5), (gap, 20)], 1.1)
        s.line(LINE, "6,-34 3,-28 8,-25 6,-20", 1.1)


def hate_love(s: LineArt) -> None:
    s.glow((186, 84, 112), _RAYS)
    with s.at(52, 56, 1, 38):
        s.shape(STEEL, mirrored("0,-34 4,-34 4,36 0,48"))
        s.rod(LEATHER, "0,-36 0,-47", 4)
        s.rod(BRASS, "-10,-36 10,-36", 3)
        s.disc(BRASS, 0, -49, 3.2)
    with s.at(52, 56):
        crack = " -3,16 4,8 -4,-1 3,-9 0,-16"
        s.shape(_BLACK, "0,-16 ~-10,-38 ~-58,-14 0,32" + crack)
        s.shape((230, 44, 56), "0,-16 ~10,-38 ~58,-14 0,32" + crack)
        s.line((255, 190, 184), "11,-17 ~21,-20 23,-9", 2.6)
        s.line(IRON, "-11,-17 ~-21,-20 -23,-9", 2.6)


def rally(s: LineArt) -> None:
    s.glow((44, 122, 96), _RAYS)
    with s.at(36, 54, 1, -5):
        s.rod(TIMBER, "0,-38 0,48", 2.6)
        s.shape(RED, "2,-35 ~18,-44 ~34,-24 55,-33 46,-17 56,-1 ~34,8 ~18,-12 2,-3")
        s.wash(PAPER, "3,-22 ~18,-31 ~32,-12 47,-20 45,-17 48,-13 ~32,-5 ~18,-24 3,-15")
        s.star(BRASS, 22, -20, 10, edge=True)
        s.shape(BRASS, "0,-49 3.5,-42 0,-37 -3.5,-42")
    with s.at(50, 70, 1, -10):
        s.rod(BRASS, "6,0 -14,0 ~-27,0 ~-27,16 -14,16 4,16 ~16,16 ~16,1 4,1", 3.2)
        s.shape(BRASS, "-34,-1.8 6,-2.6 ~26,-3 33,-12 33,12 ~26,3 6,2.6 -34,1.8")
        s.oval(BRONZE, 33, 0, 3.6, 12)
        s.oval(BRASS, -35, 0, 1.8, 3.8)
        s.rod(RED, "-6,-2 -6,20", 1.6)
        s.shape(RED, "-6,19 -2,27 -10,27")


def hunger(s: LineArt) -> None:
    s.glow((150, 112, 76))
    s.disc(STEEL, 52, 56, 30)
    s.disc(shade(STEEL, 0.62), 52, 56, 24, edge=False)
    with s.at(52, 56, 0.92, -24):
        s.shape(PAPER, "15,0 26,-9 23,0 26,9")
        for x, reach in ((-5, 11), (2, 10), (9, 7)):
            s.rod(PAPER, f"{x + 3},{-reach} ~{x - 3},0 {x + 3},{reach}", 1.6)
        s.line(PAPER, "-12,0 18,0", 2.2)
        s.shape(PAPER, "-11,-10 ~-22,-9 -27,1 ~-20,10 -11,10")
        s.disc(LINE, -17, -2, 1.8, edge=False)
    s.rod(STEEL, "11,54 11,86", 2.6)
    s.shape(STEEL, "5,36 5,50 ~11,58 17,50 17,36 14.5,47 11,36 7.5,47")
    s.shape(STEEL, "88,62 88,28 ~97,38 94,62")
    s.rod(LEATHER, "90,63 90,86", 3.2)


def staff_officer(s: LineArt) -> None:
    s.glow((92, 130, 170))
    with s.at(52, 54):
        s.shape(BLUE, mirrored("0,20 12,20 32,29 36,50 0,50"))
        s.shape(RED, mirrored("0,16 10,14 11,25 0,29"))
        for flip in (False, True):
            with s.at(0, 0, flip=flip):
                s.shape(BRASS, "17,24 ~30,21 37,29 38,39 31,38 29,31 18,29")
                s.disc(BRASS, 6, 36, 1.8, edge=False)
        s.oval(SKIN, 0, 3, 14, 17)
        for flip in (False, True):
            with s.at(0, 0, flip=flip):
                s.shape(PAPER, "0,8 ~6,4 11,9 ~16,11 19,6 ~17,19 0,12")
        s.disc(LINE, -6, 0, 1.4, edge=False)
        s.disc((214, 236, 244), 6, 0, 3.4)
        s.disc(LINE, 6, 0, 1.3, edge=False)
        s.shape(PAPER, "6,-28 ~4,-50 26,-46 ~16,-42 14,-26")
        s.shape(_BLACK, mirrored("0,-33 ~14,-33 21,-19 ~28,-9 39,-4 ~20,-4 0,-8"))
        s.line(BRASS, "-31,-7.5 ~-22,-12 -18,-19 ~0,-40 18,-19 ~22,-12 31,-7.5", 1.6)
        s.disc(PAPER, 6, -19, 4.2)
        s.disc(RED, 6, -19, 2.4, edge=False)


def halt(s: LineArt) -> None:
    s.glow((214, 160, 70))
    with s.at(50, 66, 1, -8):
        s.box(PAPER, -60, -6, 60, 6)
        for x in range(-60, 60, 20):
            s.shape(RED, [(x, 6), (x + 6, -6), (x + 16, -6), (x + 10, 6)])
    with s.at(54, 56):
        for finger in ("-11,0 -14,-30", "-3,0 -4,-37", "5,0 6,-34", "12,2 15,-24", "-10,14 -25,-3"):
            s.rod(PAPER, finger, 6.6)
        s.shape(PAPER, "-15,-6 ~-19,16 -10,25 11,25 ~18,14 16,-5")
        s.wash(PAPER, "-14,-9 15,-8 14,4 -13,15 -19,7 -15,3")
        s.line(shade(STEEL, 0.8), "-10,4 ~-1,8 -2,18")
        s.box(BLUE, -14, 30, 15, 50)
        s.box(RED, -15, 24, 16, 34)
        s.disc(BRASS, 9, 29, 1.8, edge=False)


def melee(s: LineArt) -> None:
    s.glow((164, 58, 50))
    s.star(BRASS, 52, 44, 24, 10)
    for flip in (False, True):
        with s.at(52, 48, 1, -42 if flip else 42, flip):
            s.shape(STEEL, "-3,26 ~-3,-20 -11,-47 ~5,-28 4,26")
            s.line(PAPER, "0,22 ~0,-16 -4,-32", 1.2)
            s.rod(BRASS, "9,27 ~16,42 1,44", 2)
            s.rod(LEATHER, "0.5,28 0.5,42", 4.4)
            s.rod(BRASS, "-8,27 9,27", 2.8)
            s.disc(BRASS, 0.5, 44, 2.8)


def organisation(s: LineArt) -> None:
    s.glow((96, 116, 140))
    for link in ("54,32 54,44", "29,52 29,43 75,43 75,52"):
        s.line(PAPER, link, 2)
    s.box(BRASS, 39, 15, 69, 34)
    s.star(LINE, 54, 25, 7)
    for x, colour in ((29, RED), (75, (86, 150, 220))):
        s.line(PAPER, [(x, 62), (x, 72)], 2)
        s.line(PAPER, [(x - 11, 78), (x - 11, 72), (x + 11, 72), (x + 11, 78)], 2)
        for at, y, scale in ((x, 58, 1), (x - 11, 84, 0.68), (x + 11, 84, 0.68)):
            with s.at(at, y, scale):
                s.box(colour, -13, -8, 13, 8)
                s.line(PAPER, "-10.5,-5.8 10.5,5.8", 1.8)
                s.line(PAPER, "-10.5,5.8 10.5,-5.8", 1.8)


def equipment(s: LineArt) -> None:
    s.glow((112, 132, 82))
    with s.at(56, 52, 1, 30):
        s.rod(TIMBER, "0,-26 0,46", 3)
        s.shape(STEEL, mirrored("0,-24 9,-24 9,-38 ~7,-45 0,-49"))
    s.shape(TIMBER, "24,42 72,42 74,82 ~74,88 68,88 28,88 ~22,88 22,82")
    s.shape(shade(TIMBER, 1.2), "23,42 73,42 73,62 ~48,72 23,62")
    s.rod((150, 160, 176), "23,38 73,38", 13)
    s.disc(STEEL, 22, 38, 6)
    s.line(LINE, "22,38 ~26,37 ~23,32 20,35 ~17,40 23,42", 1)
    for x in (36, 60):
        s.box(PAPER, x - 2.5, 30, x + 2.5, 82)
        s.box(BRASS, x - 4, 64, x + 4, 71)
    s.line(PAPER, "72,46 80,64")
    s.box(STEEL, 78, 61, 83, 67)
    s.disc((86, 130, 190), 80.5, 77, 10.5)
    s.disc((126, 166, 214), 80.5, 77, 6, edge=False)


def morale(s: LineArt) -> None:
    s.glow((220, 150, 62))
    with s.at(52, 62):
        s.shape(BLUE, "-27,-16 27,-16 27,20 ~0,34 -27,20")
        s.line(PAPER, "-26,-9 -19,21 -10,-5 0,24 10,-5 19,21 26,-9", 1.8)
        s.shape(RED, "-28,17 ~0,31 28,17 28,23 ~0,38 -28,23")
        s.shape(RED, "-28,-17 28,-17 28,-10 ~0,4 -28,-10")
        s.oval(PAPER, 0, -17, 28, 8.5)
        for flip in (False, True):
            with s.at(0, 0, flip=flip):
                s.rod(TIMBER, "-10,-22 24,-46", 2.4)
                s.disc(SKIN, -11, -21, 3)


def tactical_advantage(s: LineArt) -> None:
    s.glow((52, 122, 132))
    for row, (near, far) in enumerate(((80, 74), (89, 80), (102, 89))):
        for column in range(-5, 5):
            corners = ((column, far), (column + 1, far), (column + 1, near), (column, near))
            colour = (226, 196, 140) if (row + column) % 2 else LEATHER
            s.wash(colour, [(52 + x * (y - 44) * 0.44, y) for x, y in corners])
    with s.at(53, 52):
        s.shape(BRONZE, "0,-35 ~34,-32 ~27,6 21,22 6,22")
        s.shape(
            PAPER,
            "-15,23 ~-16,8 -3,-6 ~-11,-4 -18,2 ~-27,3 -28,-7 ~-19,-18 -13,-28 -11,-40 -3,-32"
            " ~24,-30 ~19,4 16,23",
        )
        s.line(STEEL, "7,-18 ~14,-4 10,18", 2.6)
        s.disc(LINE, -10, -20, 2, edge=False)
        s.line(LINE, "-24,0 -19,-4", 1.2)
        s.rod(PAPER, "-17,25 18,25", 3.4)
        s.shape(PAPER, mirrored("0,29 20,29 ~24,32 24,37 0,37"))


def wild_card(s: LineArt) -> None:
    s.glow((126, 76, 160))
    for x, y, radius in ((86, 18, 9), (14, 70, 8), (88, 80, 6), (44, 10, 4), (26, 90, 4), (93, 46, 3.5)):
        s.star(BRASS, x, y, radius, 4)
    with s.at(53, 54, 1, 14):
        faces = ((PAPER, ()), (shade(STEEL, 0.95), (-1, 0, 1)), (mix(PAPER, STEEL, 0.4), (-1, 1)))
        for third, (colour, pips) in enumerate(faces):
            with s.at(0, 0, 1, 120 * third):
                s.shape(colour, "0,0 -28.6,-16.5 0,-33 28.6,-16.5")
                for pip in pips:
                    s.oval(LINE, pip * 14, -16.5, 4.8, 3, edge=False)
        s.wash(RED, "0,-27 4,-19 18,-16.5 4,-14 0,-6 -4,-14 -18,-16.5 -4,-19")


def joker(s: LineArt) -> None:
    s.glow((40, 44, 70), _RAYS)
    with s.at(50, 58):
        s.shape(PAPER, mirrored("0,18 16,16 30,30 15,29 12,39 0,32"))
        s.oval(SKIN, 0, 8, 16, 18)
        s.shape(BRASS, "-10,-6 ~-12,-34 8,-44 ~3,-28 11,-6")
        s.disc(RED, 10, -45, 3.6)
        for flip, colour in ((False, RED), (True, GREEN)):
            with s.at(0, 0, flip=flip):
                s.shape(colour, "0,-6 ~8,-38 ~38,-36 38,-10 ~24,-24 17,-1")
                s.disc(BRASS, 38, -7, 3.6)
                s.line(LINE, "3.5,6 ~7,2 10.5,6")
        s.rod(_PURPLE, "-16,-2 ~0,-9 16,-2", 3.6)
        s.shape(PAPER, "-10,13 ~0,17 10,13 ~0,30 -10,13")
        s.disc(RED, 0, 10, 2.6, edge=False)


def arms(s: LineArt, ground: Colour) -> None:
    """A bare shield before crossed flags, for a card with no picture of its own."""
    s.glow(ground)
    for flip, colour in ((False, RED), (True, BLUE)):
        with s.at(50, 58, 1, -36 if flip else 36, flip):
            s.shape(colour, "0,-42 ~10,-44 21,-36 21,-14 ~10,-22 0,-20")
            s.rod(TIMBER, "0,-44 0,42", 2)
            s.disc(BRASS, 0, -46, 2.4)
    with s.at(50, 55):
        s.shape(BRASS, mirrored("0,-29 ~11,-23 23,-26 ~28,18 0,33"))
        s.shape(PAPER, mirrored("0,-24 ~10,-19 19,-21 ~22,15 0,28"))
