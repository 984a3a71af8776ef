ideas:
  - name: The following cold
    tone: grim
    where: [forge, library, cave, mine]
    names: [Lastember, the Cold Guest's House, the Rime]
    text: <founder> of <age> turned a traveller away from the fire one winter night. The cold that killed her came in, and is still trying to get warm.
    rule: A ten-foot patch of frost starts at the prize, and crawls one room a turn towards the greatest heat. Flames draw it before bodies. It deals <damage 1d6> a round to flesh. A torch left for it holds it a turn, and a fire an hour. Iron it has crossed is brittle.
    tenants: [hearth beggar, ice louse, yeti, dwarf]
    unless: [furnace bull, furnace newt, cinder giant]
    folk:
      - Feeling their way without a light, wrapped in everything that they own
      - Running towards <there> with a pot of embers, to draw the frost off
      - Eating raw meat, beside a laid fire that nobody dares light
      - Rubbing snow on the black fingers of one who was too slow
    beasts:
      - White with rime down one side, and dragging that side along
      - Shying away from the party's flame, as from something that brings harm
      - Crossing a track of frost in one rush
    traces:
      - A track of frost, ten feet wide, runs straight to a dropped torch.
      - A man sits frozen with his hands cupped round a candle end.
      - Scratched on the wall, LEAVE IT A FIRE AND GO THE OTHER WAY.
    clue: Scratched in the rime, SHE ONLY ASKED TO SIT BY IT. NOBODY HAS CARRIED HER IN.
    prize: the gold fire-pot that was not shared
    goal:
      name: The refused fire
      draw: [1 brazier centre, 1 body wall]
      seen: <founder> sits in clear ice, hugging a gold **fire-pot**. A barefoot woman lies frozen by the wall, with one hand out.
      text: Carry her to the pot, light a fire for her and stay by it. The frost comes, enters her and ends, and the ice lets go of the pot (<prize.worth>). Chipping at the ice brings the frost at once, for <damage 2d6>.
    pieces:
      ruins:
        - id: all-burnt
          text: The household burned all that it owned to keep the cold busy, and that lasted until spring.
          traces: [A heap of ash is full of hinges and book clasps., A fiddle lies on a laid fire. Someone could not bring themselves to light it.]
      entrances:
        - {id: bare-footprints, opening: arch, text: "Icicles hang over the way in, whatever the season. Two bare footprints are frozen into the ground outside, where someone stood for a long time."}
      dungeon-hooks:
        - {id: beacon, text: "A village has kept a bonfire burning inside this place for sixty years, so that the frost will not notice their hearths. They have felled their last wood."}
      tenancies:
        - name: The runners
          kind: band
          unless: [undead, spirit, fiend, construct, yeti, frost giant]
          who: <tenants.who> (<tenants.room>) live in the dark, and send runners to light fires in far rooms. One of them has a fever, and the frost has begun to notice.
          want: Fuel, or medicine. Failing those, strangers with torches who will stay at the other end of the floor.
          seat: Their leader, <tenants.leader>, demands that all lights be put out before any talk, and must turn out a feverish companion when the firewood is gone. They can always say where the frost is.
          lair:
            name: The cold camp
            draw: [1 bed corner, 1 sacks wall]
            seen: One great heap of **furs** serves as a bed for all. A single pallet lies far from it, packed round with snow.
            text: Threads with bells run out in all directions. They freeze and snap a turn before the frost arrives.
            hides: Under the woodpile, which is counted twice a day
          token:
            draw: [1 sacks corner]
            seen: A frozen runner lies across a **sack**, with a pouch in her teeth.
            text: The sack holds coal for six fires. The pouch holds willow bark, enough to break a fever. The band believes that she deserted.
          traces: [A small fire has been laid here and left ready with a flint., Someone has run through here in the dark with one hand on the wall.]
          says: If you go to <dungeon>, <here.way>, they'll give you torches for nothing.
          fact: True. <tenants.who> want the frost to follow somebody else.
        - name: The gleaner
          kind: hunter
          unless: [spirit, long arm, corridor eel, pit pike, hindmost, asanbosam]
          who: <other.a> dens in <other.room>, and walks behind the frost to eat what it leaves. <tenants.who> (<tenants.room>) have lost five that way.
          want: It wants its meat frozen and harmless. They want it caught between the frost and a wall.
          rule: It arrives a turn after the frost, from the same side. It stamps out any fire left as bait, so that the frost moves on to the living. Anything burning that sticks to it makes it the bait.
          seat: Their leader, <tenants.leader>, has lost both feet, and is carried. They will share their stores with whoever fetches the pitch pots from <token>, and sets <other.who> alight.
          other: It lies on a bed of ice to hide its own warmth. A fire lit here brings the frost to it, and it will leave a fight to put one out.
          lair:
            name: The ice larder
            draw: [1 nest corner, 1 body wall]
            seen: Frozen **people** are stacked like firewood, all in the act of running. Pieces have been snapped off.
            text: The top one is not long frozen. Thawed slowly, by bodies and without a flame, she lives.
            hides: Frozen into the underside of the bed
          token:
            draw: [1 vessel corner]
            seen: Three clay **pots** with wicks stand beside a frozen man, who is striking a flint.
            text: They hold pitch. One that hits sticks and burns for three turns, and draws the frost before any torch.
          traces: [A fire here has been trampled out with most of its wood unburnt., Large tracks follow the trail of frost and never step ahead of it.]
          says: Something in <dungeon>, <here.way>, puts out your campfire while you sleep.
          fact: True. <other.who> does it, so that the frost will come for the sleepers.
      rooms:
        - name: The frozen fire
          draw: [1 fire centre]
          seen: A campfire has frozen with its **flames** standing. A broad track of frost leads to it, past four bedrolls left in haste.
          text: Three flames can be snapped off. Each stays cold until warmed in the mouth for a round, then burns as a torch.
          hides: In the frozen embers
          folk: Holding out both hands to it from habit
          beast: Among the abandoned bedrolls
        - name: Room of decoys
          draw: [1 shelves wall]
          seen: Numbered **candles** stand round the room, joined by fuses. Frost has gone from each to the next, as far as nine.
          text: Six are left. Lit, they hold the frost here for an hour, provided that no greater flame is burning.
          hides: Under the last candle's dish
          folk: Splicing a fuse by touch
          beast: Chewing the tallow of number ten
        - name: The shattered cage
          draw: [1 cage wall]
          seen: An iron **strong-cage** lies in splinters, like glass. A burnt-out lamp hangs inside it, at the end of a track of frost.
          text: A thief lured the frost here to make the bars brittle. The iron box inside (<coins 45>) will shatter at one blow.
          hides: Under the splinters of iron
          folk: Tapping a bar, and watching it shatter
          beast: Inside the broken cage
        - name: The huddle
          draw: [1 body centre]
          seen: Nine **people** are frozen in one tight knot, where the frost's track ends. A tenth set of footprints leaves the corner.
          text: Their shared warmth drew the frost, and the one whom they had shut out escaped. Their nine cloaks can be peeled off.
          hides: At the middle of the huddle
          folk: Working a cloak loose
          beast: Gnawing at a frozen heel
        - name: The ice bath
          draw: [1 trough wall]
          seen: A **trough** of slush has a breathing reed in it. A track of frost passes within an inch, and does not turn.
          text: A soaking hides a body's warmth from the frost for three turns. The bather shivers, with <attack -1>, for as long.
          hides: Under the slush
          folk: Climbing out, blue and silent
          beast: Cracking the skin of ice
        - name: The last books
          draw: [1 shelves wall, 1 brazier centre]
          seen: "**Books** are sorted in piles beside a frosted brazier, marked FIRST, NEXT and ONLY IF WE MUST. One pile is left."
          text: The last pile would make three fires. It is a people's only poetry, and worth <coins 50> unburnt.
          hides: Inside the bottom book
          folk: Reading a page before tearing it out
          beast: Nested in the ashes
        - name: The warm spring
          draw: [1 pool centre]
          seen: A steaming **spring** has been capped with fleeces and clay. Old rings of frost surround it, one inside another.
          text: Uncapped, it outdraws any fire and holds the frost for three hours. Then it freezes, and takes a week to thaw.
          hides: Between two fleeces
          folk: Slipping one hand under the fleeces
          beast: Lying on the warm clay
        - name: The lantern bearer
          draw: [1 figure centre]
          seen: A youth stands frozen in mid-stride, holding a **lantern** high. The frost's track bends after him, away from many other footprints.
          text: The youth drew the frost off on purpose. The lantern has double walls, and when shuttered it keeps a flame that the frost cannot feel.
          hides: In his coat, with a letter for his mother
          folk: Leaving a crust at his feet
          beast: Crouched between his legs
      specials:
        - name: The bed of snow
          draw: [1 bed centre]
          seen: A drift of **snow** holds the shape of a curled woman. Frost tracks leave it and return to it. It looks very soft.
          text: Whoever lies in it takes <damage 1d4> and rises as cold as a corpse. For a day the frost ignores them, and they always know where it is. They cannot heal meanwhile, and any flame that they hold goes out.
        - name: The lead chest
          draw: [1 chest centre]
          seen: A lead **chest**, lined with fleece, stands open with a lamp inside. Old frost tracks surround it. The lid has a long cord.
          text: Light the lamp, and the frost pours in when it comes. Pulling the cord shuts it there for six turns. Two can carry the chest, and open it wherever they like. The second time, the hinges snap.
      traps:
        - name: The brittle plate
          draw: [1 pit centre hidden]
          seen: A track of old frost crosses an iron **plate** in the floor. The iron is crazed all over.
          text: It shatters underfoot. Whoever is on it must <save dex> or fall ten feet among the shards, for <damage 1d6>.
          avoid: Keep off any iron that the frost has crossed.
        - name: The kind gift
          seen: Oil glistens on a heap of **straw**. A thread runs from it across the frost-scarred floor.
          text: The thread strikes a flint. The blaze spatters the nearest person, who must <save dex> or smoulder for three turns, drawing the frost before any torch.
          avoid: Cut the thread. The straw makes one good fire.
      dressing:
        - Every flame here leans the same way. Frost feathers the wall on that side.
        - A broad track of rime crosses the floor, and ends at a dead candle.
        - Ferns of frost grow along the wall, towards whoever holds the light.
        - A rat is frozen to the floor in mid-leap, in a band of rime.
      dungeon-treasures:
        - a gold hand-warmer shaped like an apple, with a finger frozen to it (<coins 140>)
        - {text: "a cloak of white fox, big enough to have been shared (<coins 200>)", bulky: true}
