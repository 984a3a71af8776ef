"""Laying out a settlement to fit its site and its key. Start at layout.py.

It works with shapely, whose figures may differ between systems, so nothing in a World comes from
here. Import it only to lay out: a plan that is saved can be drawn without it.
"""
