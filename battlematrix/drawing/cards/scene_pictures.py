"""The card pictures that are little scenes, with a sky and ground."""

from battlematrix.drawing.colour_mixing import Colour, shade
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
)
from battlematrix.drawing.sprite_pen import polar

_DAY = (104, 166, 214), (226, 238, 228)
_MEADOW = (134, 172, 86)
_DUST = (226, 196, 140)
_FELT = (52, 50, 62)


def _shako(s: LineArt) -> None:
    s.oval(RED, 3, -14, 2.2, 4)
    s.shape(_FELT, "-5.5,0 -6.5,-11 6.5,-11 5.5,-2 10,0.5")
    s.disc(BRASS, 3, -6, 1.8, edge=False)


def _head(s: LineArt) -> None:
    s.puffs(SKIN, (0, 0, 5.6), (5.4, 1, 1.3))
    s.wash(LEATHER, "-1,-5.5 -2,1 -5,3 ~-7.5,-4 -1,-5.5")


def _marcher(s: LineArt, coat: Colour) -> None:
    s.rod(LEATHER, "5,-2 -9,-34", 2)
    s.line(STEEL, "-9.5,-35 -13.5,-44", 1.6)
    for leg, boot in (("0,2 -4,14 -10,24", "-11,25 -6,28"), ("1,2 8,13 11,25", "11,27 16,25")):
        s.rod(PAPER, leg, 5)
        s.rod(_FELT, boot, 3)
    s.box(TIMBER, -11, -17, -4, -6)
    s.shape(coat, "-5,-19 4,-19 ~8,-10 6,3 -8,6")
    s.line(PAPER, "3,-18 -5,0", 1.8)
    s.rod(coat, "-1,-15 0,-6 6,-5", 3.6)
    s.disc(SKIN, 7.5, -5, 1.8)
    with s.at(1, -24):
        _head(s)
        s.disc(LINE, 2.8, -0.2, 0.9, edge=False)
        with s.at(0, -2.5):
            _shako(s)


def _wheel(s: LineArt, colour: Colour, x: float, y: float, radius: float) -> None:
    with s.at(x, y):
        for turn in range(0, 360, 45):
            s.rod(colour, [(0, 0), polar(radius, turn + 10)], radius * 0.09)
        s.rod(colour, [polar(radius, turn) for turn in range(0, 361, 10)], radius * 0.18)
        s.disc(BRASS, 0, 0, radius * 0.2)


def _fir(s: LineArt, x: float, y: float, scale: float) -> None:
    with s.at(x, y, scale):
        s.box(LEATHER, -1.5, -5, 1.5, 0)
        s.shape((42, 100, 64), "0,-30 6,-20 3,-20 9,-12 5,-12 11,-4 -11,-4 -5,-12 -9,-12 -3,-20 -6,-20")


def march(s: LineArt) -> None:
    s.sky(*_DAY)
    s.wash(_MEADOW, "0,62 ~30,50 56,62 ~80,54 100,58 100,100 0,100")
    s.wash(_DUST, "0,77 100,73 100,100 0,100")
    for x in (20, 49, 78):
        s.oval(shade(_DUST, 0.8), x + 2, 90, 14, 2.2, edge=False)
        with s.at(x, 64, 0.9):
            _marcher(s, RED)


def retreat(s: LineArt) -> None:
    s.sky((122, 40, 48), (252, 190, 96))
    s.wash((122, 84, 58), "0,80 ~50,72 100,78 100,100 0,100")
    s.puffs(_DUST, (90, 78, 8), (81, 83, 5), (99, 72, 8), (98, 84, 6))
    for streak in ("72,44 94,42", "78,52 98,50", "74,60 88,59"):
        s.line(PAPER, streak)
    with s.at(78, 26, 1.15, 50):
        _shako(s)
    with s.at(50, 60, 1.2, flip=True):
        s.rod(shade(BLUE, 0.8), "6,-15 -5,-17 -11,-10", 4)
        s.disc(SKIN, -12, -8, 2)
        for leg, boot in (("-1,2 -7,13 -19,10", "-21,9 -22,15"), ("0,2 12,8 11,21", "11,23 17,23")):
            s.rod(PAPER, leg, 5.4)
            s.rod(_FELT, boot, 3.4)
        s.shape(BLUE, "3,-20 12,-16 ~11,-6 5,4 -12,1 ~-3,-7 3,-20")
        s.line(PAPER, "10,-16 -3,-1", 1.8)
        s.rod(BLUE, "7,-14 16,-9 23,-16", 4)
        s.disc(SKIN, 24.5, -18, 2.2)
        with s.at(11, -25, 1.15, -8):
            _head(s)
            s.disc(PAPER, 2.2, -1.2, 1.7, edge=False)
            s.disc(LINE, 1.7, -1.2, 0.9, edge=False)
            s.oval(LINE, 2.8, 3.2, 1.3, 1.5, edge=False)


def fatigue(s: LineArt) -> None:
    s.sky((26, 34, 78), (96, 110, 162))
    for x, y in ((52, 9), (92, 46), (56, 22), (86, 62)):
        s.star(PAPER, x, y, 2.6, 4)
    s.wash((58, 86, 78), "0,78 ~50,72 100,78 100,100 0,100")
    s.shape(LEATHER, "2,88 ~12,80 9,20 24,20 ~23,70 28,88")
    s.puffs((42, 100, 64), (4, 26, 12), (20, 20, 13), (33, 12, 10), (14, 4, 14))
    with s.at(34, 81, 1.3):
        s.rod(shade(PAPER, 0.85), "2,0 15,-11 24,1", 5.4)
        s.rod(_FELT, "24,2 29,2", 3.4)
        s.rod(PAPER, "2,2 34,3", 5.4)
        s.rod(_FELT, "36,3.5 38,-3", 3.6)
        s.shape(RED, "-7,-19 3,-21 ~9,-10 8,5 -6,5")
        s.line(PAPER, "3,-19 -5,0", 1.8)
        s.rod(RED, "-2,-15 1,-5 10,-3", 4)
        s.disc(SKIN, 12, -2.5, 2)
        with s.at(3, -24, 1.05, 28):
            _head(s)
            with s.at(0, -1):
                _shako(s)
    for x, y, scale in ((62, 48, 0.6), (71, 35, 0.85), (84, 19, 1.2)):
        with s.at(x, y, scale, -10):
            s.line(BRASS, "-5,-6 5,-6 -5,6 5,6", 2.8)


def move(s: LineArt) -> None:
    s.sky(*_DAY)
    s.wash(shade(_MEADOW, 0.85), "0,40 ~20,28 50,40 ~80,32 100,38 100,100 0,100")
    s.wash(_MEADOW, "0,56 ~50,44 100,56 100,100 0,100")
    _fir(s, 13, 62, 0.8)
    _fir(s, 88, 88, 0.9)
    s.shape(RED, "14,102 ~20,70 ~62,72 58,40 46,41 64,14 86,38 73,39 ~80,80 ~50,78 50,102")
    s.line(PAPER, "32,99 ~36,74 ~70,76 65,34", 1.6)


def reinforce(s: LineArt) -> None:
    s.sky((238, 170, 104), (252, 236, 190))
    s.wash((176, 160, 110), "0,70 ~40,56 100,68 100,100 0,100")
    s.puffs(PAPER, (70, 24, 5), (61, 18, 7), (49, 16, 9), (37, 15, 7))
    s.wash(LEATHER, "0,87 100,87 100,100 0,100")
    s.line(LINE, "0,87 100,87", 2.4)
    s.box(RED, -4, 60, 12, 78)
    with s.at(5, 54, 0.8):
        _head(s)
        with s.at(0, -2.5):
            _shako(s)
    s.shape(_FELT, "70,52 70,43 65,35 67,31 81,31 83,35 78,43 78,52")
    s.shape(BRASS, "49,52 ~48,38 ~61,38 60,52")
    s.shape(GREEN, "36,50 82,50 ~90,60 82,71 36,71")
    for x in (46, 64, 79):
        s.line(BRASS, [(x, 51.5), (x, 69.5)], 2)
    s.box(GREEN, 17, 41, 39, 72)
    s.box(_FELT, 14, 37, 42, 41)
    s.box(PAPER, 22, 46, 34, 56)
    s.box(_FELT, 12, 71, 84, 76)
    s.shape(RED, "82,71 96,85 82,85")
    for x, y, radius in ((29, 75, 10), (53, 75, 10), (73, 80, 5)):
        s.disc(_FELT, x, y, radius, edge=False)
        _wheel(s, RED, x, y, radius)
    s.rod(STEEL, "31,79 55,79 70,72", 1.6)


def weather(s: LineArt) -> None:
    s.sky((50, 66, 96), (130, 158, 178))
    s.star(BRASS, 76, 24, 21, 12)
    s.disc((255, 226, 120), 76, 24, 11)
    s.wash((58, 96, 76), "0,90 ~30,80 60,90 ~80,85 100,88 100,100 0,100")
    for x, y in ((22, 62), (33, 62), (17, 76), (29, 77), (70, 62), (81, 61), (66, 76), (78, 75)):
        s.line((200, 228, 248), [(x, y), (x - 3, y + 8)], 2)
    s.shape(BRASS, "48,50 40,72 49,71 42,94 63,64 53,65 61,50")
    s.puffs(
        STEEL, (23, 46, 10), (37, 37, 13), (54, 35, 15), (70, 44, 11), (81, 49, 7), (40, 48, 9), (56, 48, 9)
    )
    for fold in ("26,49 ~36,55 45,49", "52,47 ~62,54 71,48"):
        s.line(shade(STEEL, 0.7), fold)


def firepower(s: LineArt) -> None:
    s.sky((92, 60, 70), (244, 176, 104))
    s.wash((104, 112, 62), "0,78 ~50,72 100,80 100,100 0,100")
    s.puffs(PAPER, (72, 22, 9), (86, 20, 10), (95, 34, 9), (90, 50, 9), (80, 36, 10))
    s.star((244, 120, 44), 80, 37, 19, 9, edge=True)
    s.star((255, 232, 130), 79, 38, 11, 9)
    s.shape(BLUE, "44,56 48,67 12,89 4,89 4,83 12,81")
    with s.at(42, 54, 1, -22):
        s.disc(BRONZE, -29, 0, 3)
        s.shape(
            BRASS, "-21,-8.5 27,-5.5 31,-7.5 33,-7.5 33,7.5 31,7.5 27,5.5 -21,8.5 ~-30,6 ~-30,-6 -21,-8.5"
        )
        s.line(PAPER, "-17,-4.5 23,-2.6", 1.6)
        for band in ("-19,-8 -19,8", "8,-6.5 8,6.5", "27,-5.5 27,5.5"):
            s.line(LINE, band, 1.2)
    _wheel(s, TIMBER, 43, 72, 16)
    for x, y in ((74, 87), (83, 87), (78.5, 79.5)):
        s.disc(IRON, x, y, 3.6)
        s.disc(STEEL, x - 1.2, y - 1.2, 0.9, edge=False)


def terrain(s: LineArt) -> None:
    s.sky(*_DAY)
    s.shape((128, 134, 164), "-4,60 26,30 40,42 62,14 104,60")
    s.wash((102, 108, 142), "62,15 103,60 70,60 60,38")
    s.shape(PAPER, "62,14 75,28 67,26 62,33 57,26 50,29")
    s.shape(GREEN, "40,62 ~78,42 104,54 104,104 40,104")
    s.shape(_MEADOW, "-4,54 ~24,44 54,60 ~80,72 104,68 104,104 -4,104")
    s.shape((98, 170, 216), "52,59 ~30,70 ~66,76 30,104 66,104 ~86,76 ~42,70 58,62")
    s.line(PAPER, "55,92 ~60,87 60,82", 1.2)
    for x, y, scale in ((27, 72, 0.75), (14, 86, 1.15), (85, 86, 1)):
        _fir(s, x, y, scale)


def supplies(s: LineArt) -> None:
    s.glow((84, 132, 128))
    s.wash((118, 96, 70), "0,78 100,78 100,100 0,100")
    s.shape(TIMBER, "54,22 ~44,50 54,80 82,80 ~92,50 82,22")
    for stave in ("62,24 ~57,50 62,79", "74,24 ~79,50 74,79"):
        s.line(LEATHER, stave, 1.2)
    for hoop in ("51.5,34 ~68,39 84.5,34", "51,64 ~68,69 85,64"):
        s.rod(IRON, hoop, 2.6)
    s.oval(_DUST, 68, 22, 14, 4)
    s.box((214, 164, 96), 11, 48, 47, 84)
    s.box(TIMBER, 16, 53, 42, 79)
    s.shape((214, 164, 96), "16,75 38,53 42,53 42,57 20,79 16,79")
    s.shape(BRASS, "16,48 ~14,34 ~44,34 42,48")
    for cut in ("23,44 26,40", "29,44 32,40", "35,45 37,42"):
        s.line(LEATHER, cut, 1.2)
    s.shape((236, 220, 180), "52,62 ~36,76 42,91 ~56,95 70,91 ~76,76 60,62 65,53 56,56 48,53")
    s.rod(RED, "52,62 60,62", 1.6)
    s.line(LEATHER, "56,86 56,72")
    for y in (76, 81):
        s.line(LEATHER, [(52, y - 3), (56, y), (60, y - 3)])


def training(s: LineArt) -> None:
    s.sky(*_DAY)
    s.wash(_MEADOW, "0,70 ~50,62 100,70 100,100 0,100")
    for leg in ("42,60 30,92", "62,60 74,92"):
        s.rod(TIMBER, leg, 4)
    for colour, radius in ((PAPER, 31), (BLUE, 24), (PAPER, 18), (RED, 12), (BRASS, 5.5)):
        s.disc(colour, 52, 48, radius, edge=radius > 30)
    for turn in (-28, 22):
        with s.at(52 + turn / 20, 48 + turn / 14, 1, turn):
            s.rod(TIMBER, "0,0 36,0", 1.4)
            s.shape(RED, "27,0 32,-5 41,-5 37,0 41,5 32,5")
            s.line(LINE, "27,0 37,0", 1)
