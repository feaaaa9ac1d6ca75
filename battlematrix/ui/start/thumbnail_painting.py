"""Painting a scenario's table for the start screen. It brings in most of the game, so it is loaded only if needed."""

import pygame

from battlematrix.battle.game import Game
from battlematrix.content.scenario import Scenario
from battlematrix.drawing.canvas import Canvas
from battlematrix.drawing.snapshot import draw_troops
from battlematrix.drawing.table.camera import Camera
from battlematrix.drawing.table.ground_cache import GroundCache
from battlematrix.engine.seats import TABLE


def paint(scenario: Scenario, camera: Camera) -> pygame.Surface:
    view = Game.new(scenario, seed=0).view(TABLE)
    canvas = Canvas(pygame.Surface(camera.frame.size), scale=max(camera.frame.size) / 1280)
    GroundCache(view.field).draw(canvas, camera)
    draw_troops(canvas, camera, view, marked=False)
    return canvas.surface
