"""What every kind of map is drawn with. It knows nothing of hexes, rooms or streets.

palette, tints   colours, and the layers that hold them
canvas           a picture with a scale, its smooth lines, and the stamps that are put on it
pen              draws a symbol once, as a stamp
lettering        sets words, level or along a line
space            finds room for labels
page             the title, frame, legend, compass and scale round a map
"""
