"""gym before 0.15.6 reads a frame as ImageData.data, which pyglet 1.4 made a method."""

import sys

_image = sys.modules["pyglet.image"].ImageData
if not hasattr(_image, "data"):
    _image.data = property(lambda self: self.get_data(self.format, self.pitch))
