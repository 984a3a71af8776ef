ideas:
  - name: The model
    tone: wondrous
    where: [fort, sewer, wizard]
    names: [the Pattern House, Inch and Fathom, the Master's Measure]
    text: <founder> of <age> built this place by carving a model of it. Each room still holds its own likeness, and follows it in everything.
    rule: Every room holds a model of itself, the size of a tray. Whatever is done to the model happens to the room, so a pebble is a boulder and a cupful a flood (<save dex> or take <damage 1d6>). Models can be carried, and still work. Creatures show as sparks, and cannot be touched directly.
    tenants: [construct, thief, folk]
    unless: [great]
    folk:
      - Bent over the room's model, shifting a stone with tweezers
      - Carrying the model of <there> between them, as level as a full bowl
      - Watching your sparks on a stolen model, and not yet looking up
      - Scolding one who sneezed on the model, in a room full of fallen things
    beasts:
      - Nosing at the model, while the whole room shudders
      - Sheltering under a crumb as big as a haystack
      - Following its own spark round the model
    traces:
      - A thumbprint a yard wide is pressed into the wall.
      - A hair as thick as a rope lies across the floor. A fine one lies across the model.
      - Cut on the model's rim, WASH YOUR HANDS. DO NOT BREATHE ON IT. CARRY IT LEVEL.
    clue: Cut on a model's base, NO ARM CAN LIFT MY GREAT LID. TRY A FINGERNAIL, AND PROP IT.
    prize: the maker's rule of gold and ivory
    goal:
      name: The maker's bench
      draw: [1 sarcophagus centre, 1 table wall]
      seen: A stone **case** has a lid that fifty could not lift. On a bench stands this room's model, with the same case, small as a bean.
      text: Flick up the little lid, and the great one opens on the rule (<prize.worth>). It is sprung, and drops after one round, for <damage 2d6> to anyone reaching in. A pin in the model props it.
    pieces:
      ruins:
        - id: the-cat
          text: It stood against every enemy, and fell on the night that a cat got into the workshop.
          traces: ["Four claw marks run down the wall, each as deep as an arm.", "A white whisker leans in the corner, twelve feet long."]
      entrances:
        - {id: chisel-stroke, opening: gate, text: "The gateway was cut with three strokes of a chisel twenty feet wide. One shaving of stone still curls beside it."}
      dungeon-hooks:
        - {id: toy, text: "A pedlar sold a child a toy room from here. Her father has seen sparks moving in it. He wants it taken back, and to know who they are."}
      tenancies:
        - name: The collectors
          kind: band
          who: <tenants.who> (<tenants.room>) have carried off the models of the rooms next to theirs, and drop gravel on intruders. They have lost the model of their own.
          want: To find it before anyone else does. They sleep in helmets.
          seat: Their leader, <tenants.leader>, watches the sparks, with a pebble ready, and knows the party's number. Anyone who even claims to hold the missing model is treated with great respect.
          lair:
            name: The watch room
            draw: [1 table centre]
            seen: Little **rooms** are fitted together on a table, with sparks moving in them. Cups of water and gravel stand ready. The middle piece is missing.
            text: They are the models of all the neighbouring rooms, carried off from there. The missing piece is this room's own.
            hides: Under a thimble as big as a barrel, which takes three to tip
          token:
            seen: A second **model** has been pushed into a crack and covered with a sock. It is crowded with sparks.
            text: It is the model of <tenants.room>, home of <tenants.who>. Lifting a thimble in it bares their hoard. One shake, and they will agree to almost anything.
          traces: [A heap of boulders proves on a closer look to be gravel., A stolen pair of tweezers has been mended with great care.]
          says: Rocks fall on strangers in <dungeon>, <here.way>, and never miss.
          fact: Nearly true. <tenants.who> aim them, but only in the rooms next to their own.
        - name: The improver
          kind: master
          who: <other.a> (<other.room>) has the maker's tools, and is carving a model of the nearest town. <tenants.who> (<tenants.room>) go out by night to measure it.
          want: It wants to straighten the streets. They have kin there, and have been bringing back wrong figures.
          rule: It works on this place for practice. On each encounter, a great chisel comes through the roof of the last room visited, and walls up one exit with shavings, which take a turn to clear.
          seat: Their leader, <tenants.leader>, fears that the false figures will soon be noticed, and wants the book in <token> burnt.
          other: It welcomes anyone who knows the town, and asks the height of their bedroom. The model will wake when one house is exact.
          lair:
            name: The new work
            draw: [1 table centre, 1 rack wall]
            seen: A **town** of limewood covers the table, perfect to the door knockers. A plane and a mallet lie ready beside the poorest street.
            text: It is a model of the nearest town, and nearly exact enough to work. In one house a spark already flickers.
            hides: Under the lift-off roof of the little temple
          token:
            seen: A mason's **notebook** lies open on the floor, full of house fronts and figures.
            text: It has the true measures of one house in the town. <other.who> would give anything for it, and <tenants.who> anything to see it burn.
          traces: [A knotted measuring cord lies here. Someone has moved the knots., A corner of this room has been freshly planed square.]
          says: Strangers from <dungeon>, <here.way>, have been measuring our houses at night.
          fact: True. <other.who> is making a model, and what is done to it will be done to the town.
      rooms:
        - name: The dropped pin
          draw: [1 table wall, 1 sword centre]
          seen: A steel **pin** twenty feet long has nailed a coffer to the floor. In the room's model, a common pin stands in the same spot.
          text: Draw the small one, and the great one rises and is gone. The coffer holds <coins 40>. The pin can be stuck in again elsewhere.
          hides: In the hole under the pin's point
          folk: Hauling uselessly at the great pin
          beast: Rubbing against the pin
        - name: The drip
          draw: [1 pool centre, 1 table wall]
          seen: A drip falls on this room's **model** once a minute. Each time, a barrelful of water drops out of the air.
          text: The floor is flooded waist deep. Moving the model and mopping it dries the room, and bares a drowned man's purse (<coins 25>).
          hides: At the bottom of the flood
          folk: Timing a dash between downpours
          beast: Drenched, on the model's stand
        - name: The tilted room
          draw: [1 rubble wall, 1 table centre]
          seen: The floor slopes like a roof, and everything has slid to one wall. The room's **model** has a coin under one edge.
          text: Take out the coin, and the room drops level. Tilt the model further, and everyone not holding on slides to the low side.
          hides: Under the heap at the low side
          folk: Edging up the slope on a rope
          beast: In the heap at the bottom
        - name: The cobweb
          draw: [1 web corner, 1 table centre]
          seen: Grey **cables** as thick as a wrist fill the room. In the model, a spider has left its web.
          text: Cutting through takes three turns, and a finger in the model takes a moment. A wisp of the web, laid in another model, blocks that room.
          hides: In the husk of a gnat, as long as a man
          folk: Sawing off a length for rope
          beast: Tangled in the cables
        - name: The candle end
          draw: [1 pillar centre, 1 table wall]
          seen: A **tower** of wax stands here, under a roof burnt black. Someone has left a candle end standing in the model.
          text: Light the small one, and the room is an oven, doing <damage 1d6> a round. Wax cut from the tower vanishes outside this room.
          hides: Under a run of wax as thick as a mattress
          folk: Taking a tinderbox away from a friend
          beast: Gnawing the foot of the wax
        - name: The spare parts
          draw: [1 shelves wall, 1 table centre]
          seen: '**Drawers** of tiny doors, ladders and bridges line the wall. One little stair stands in the model, and a full-sized one climbs to nothing.'
          text: Six pieces are sound. Set in any model, each appears in that room. A door pressed to a wall opens through ten feet of stone.
          hides: On top of the stair to nothing
          folk: Sorting ladders by length
          beast: Halfway up the stair
        - name: The mended room
          draw: [1 table centre]
          seen: A seam of amber **glue**, a yard thick, runs across floor, walls and roof. The model has been broken in half and stuck together.
          text: Warmed over a flame, the model's halves come apart. That opens a gulf twenty feet deep across the room, as wide as the holder likes.
          hides: Sunk in the glue, which softens if the model is warmed
          folk: Chipping at something caught in the glue
          beast: Stuck to the seam by one foot
        - name: The dust sheet
          draw: [1 tent centre]
          seen: A **cloth** woven of ropes sags overhead and smothers every sound. A handkerchief has been laid over the model.
          text: While the handkerchief (<coins 20>) covers the model, nothing done in this room can be heard outside, and no spark shows.
          hides: In the great hem
          folk: Asleep, in the quiet
          beast: Nested in the weave
      specials:
        - name: The model in the model
          draw: [1 table centre]
          seen: A **lens** hangs over this room's model. Through it you see a smaller model inside that. Overhead hangs a lens as wide as a pond.
          text: Look up, and a vast eye is looking down, which is your own, a minute from now. Ask it one question a day about what you mean to do next. It blinks once if you will regret it.
        - name: The uncut block
          draw: [1 boulder centre, 1 rack wall]
          seen: A **block** of limewood sits on an empty stand, with gouges laid by it. A doorway is scratched on its side, and another on the wall.
          text: Three turns of carving open a new room behind the wall, of any shape. It takes <check dex>, or the roof is too thin and soon falls in. Whatever is left in that room is safe for as long as the carver keeps the block.
      traps:
        - name: The model on the edge
          seen: The room's **model** is balanced on the edge of a loose flagstone. The walls sway slightly.
          text: A tread on the stone tips it over. The room turns on its side, and all must <save dex> or take <damage 1d6>.
          avoid: Reach over and lift the model off first.
        - name: The mousetrap
          seen: A rusty iron **bar** as thick as a log lies along one wall. A mousetrap is set in the model.
          text: The middle of the floor is its plate. Whoever treads there must <save dex> or be pinned, for <damage 1d6>.
          avoid: Keep to the walls, and lift the mousetrap out of the model.
      dressing:
        - In the room's model, one spark moves for each of you.
        - The walls are stone, but show the grain of wood, hugely enlarged.
        - A pencil line as broad as a road runs up one wall.
        - Someone breathes near the model, and a warm gale crosses the room.
      dungeon-treasures:
        - a set of twelve silver gouges, the largest like a grass blade (<coins 140>)
        - a jeweller's lens in a mount of red gold (<coins 190>)
