activities:
  - {id: resting-watch-kept, text: "Resting, with no watch kept"}
  - id: searching-ground-something
    text: Searching the ground for something dropped
  - id: heading-home-slowly
    text: Heading home, slowly, with a fresh wound
  - {id: lying-wait-something, text: Lying in wait for something else}
  - id: backing-away-something
    text: Backing away from something out of sight
  - {id: worrying-dead-travellers, text: Worrying at a dead traveller's pack}
  - {id: retracing-partys-own, text: Retracing the party's own trail}
  - {id: going-round-bounds, text: Going round the bounds of a territory}
  - Keeping very still, listening
  - {id: dragging-carcass-keeps, text: Dragging a carcass that keeps snagging}
  - {id: tangled-remains-net, text: Tangled in the remains of a net}
  - {id: fleeing-mood-go, text: "Fleeing, and in no mood to go round"}
  - id: circling-dropped-lantern
    text: Circling a dropped lantern, still alight
  - id: making-place-settle
    text: Making a place to settle, and touchy about it
clues:
  - id: old-tracks-too
    text: Old tracks, too scuffed to read, all going one way
  - id: dropped-pack-torn
    text: A dropped pack, torn open and picked over
  - id: patch-pressed-flat
    text: A patch pressed flat where something rested
  - {id: snapped-spear-point, text: "A snapped spear, its point missing"}
  - {id: scrapes-stone-days, text: "Scrapes on a stone, days old"}
  - id: chalked-warning-broken
    text: A chalked warning, broken off after two letters
  - id: sprung-snare-dragged
    text: A sprung snare, dragged some way and abandoned
  - id: bootprints-walk-stop
    text: Bootprints that walk, then stop, then run
  - id: dried-smear-blood
    text: A dried smear of blood with grit stuck in it
  - id: arrows-ground-badly
    text: Three arrows in the ground, all badly aimed
  - {id: narrow-trail-worn, text: "A narrow trail, worn by regular use"}
  - {id: stones-overturned-after, text: "Stones overturned, one after another"}
  - {id: cold-camp-left, text: "A cold camp, left without packing"}
  - id: small-carcass-trodden
    text: A small carcass, trodden on and not eaten
fresh-clues:
  - A pebble, still rolling
  - id: small-creatures-hurrying
    text: Small creatures hurrying past, all one way
  - {id: sudden-hush-spreading, text: "A sudden hush, spreading nearer"}
  - {id: new-smell-strong, text: "A new smell, strong and close"}
  - id: dust-hanging-where
    text: Dust hanging where something has just passed
  - {id: fresh-marks-top, text: Fresh marks on top of the party's own}
  - {id: blood-still-wet, text: "Blood, still wet, in a dotted line"}
  - {id: scrape-pause-another, text: "A scrape, a pause, and another scrape"}
  - id: shape-edge-sight
    text: A shape at the edge of sight, gone when faced
  - {id: dropped-torch-still, text: "A dropped torch, still smoking"}
  - id: noise-stops-whenever
    text: A noise that stops whenever the party does
  - {id: cobweb-just-broken, text: "A cobweb, just broken, drifting loose"}
  - id: overturned-stone-underside
    text: An overturned stone, its underside still dark
  - id: something-heavy-being
    text: Something heavy being shifted, not far off
