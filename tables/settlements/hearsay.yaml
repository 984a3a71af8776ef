# For a referee's own rumours. The built-in ones come from the places that they are about.
rumours: []

# What stands as the truth of a rumour that came without one.
unproven:
  - {id: yours, text: This one is from your own table., tone: plain}
