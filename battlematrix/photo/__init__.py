"""From a photograph of the real table to the places of the tags on it. It knows nothing of any game.

tags          what is printed or projected, and where the markers go
jobs          the way in for front ends, and the limit on size
reading       the whole job, and the reasons for refusing a picture. It uses the next three
finding       squares that may be tags, by OpenCV
square_fit    one tag's number and corners, to a fraction of a pixel
camera_fit    the lens and the camera's place
heights       from where a tag seems to be to where it stands, if that is on a hill

Only `reading` and `finding` need OpenCV, which is the extra `camera`.
"""
