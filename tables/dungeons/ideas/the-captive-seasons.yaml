ideas:
  - name: The captive seasons
    tone: wondrous
    where: [palace, wizard, prison]
    names: [the Kept Year, Fourweathers, the House of Quarters]
    text: <founder> of <age> had one perfect year, and shut it up here so that it could not end. Its four seasons still wander the rooms.
    rule: "Each room has a season (roll d4 if none shows). Spring heals 1d4 <term hp>, once a day. Summer lights the room, and tires the armoured (<term disadvantage>). Autumn undoes locks, knots and buckles. Winter freezes water, and sends beasts to sleep. A dropped blossom, wheat ear, red leaf or icicle brings its season for an hour."
    tenants: [fey, goblin, beast]
    folk:
      - Pulling off furs at a doorway, with snow still on their hats
      - Running towards <there> with an icicle wrapped in straw
      - Carrying one of their wounded about in search of spring
      - Holding up their breeches, and cursing the autumn
    beasts:
      - Frosted along one side, and stuck with petals along the other
      - Just out of a winter room, and slow with cold
      - Following a drift of red leaves from room to room
    traces:
      - Snow has blown in across ripe wheat, and neither has harmed the other.
      - One red leaf lies on the floor. Every nail near it has worked loose.
      - The same date is scratched here hundreds of times, with no year after it.
    clue: Painted round a wheel of seasons, THE PEAR MUST HAVE ITS WHOLE YEAR, IN ORDER.
    prize: a golden pear with the year inside
    goal:
      name: The tree of the year
      draw: [1 tree centre]
      seen: A bare **pear tree** stands in snow. A ring of four bowls is set round it, with ice in the last.
      text: Bring spring, summer and autumn here in that order, and it flowers, fruits and drops the pear (<prize.worth>). Then the year is free to end. A season out of turn brings a storm of all four, for <damage 2d6> to everyone, and winter again.
    pieces:
      ruins:
        - id: grew-old
          text: The household grew old in it regardless, and one by one went out to see what came next.
          traces: ["A child's growth to manhood is notched here, and every notch has the same date.", A holiday coat has been let out three times and then left on a peg.]
      entrances:
        - {id: four-winds, opening: gate, text: "Apple blossom, chaff, red leaves and snow blow out together through a barred gate. The locks were made to keep something in."}
      dungeon-hooks:
        - {id: seed-corn, text: "Blight has killed every kind of wheat that one village has. The old kind still stands ripe in <dungeon>, and a sackful would save them."}
      tenancies:
        - name: The out-of-season gardeners
          kind: band
          who: <tenants.who> (<tenants.room>) reap the same summer every day, and sell cherries at midwinter. Autumn has got in among their stores.
          want: To have autumn caught and kept out of their rooms, without ending the year.
          seat: Their leader, <tenants.leader>, keeps an icicle in a flask against beasts, and a red leaf in a book against knights. Either is traded for a day's reaping.
          lair:
            name: Harvest home
            draw: [1 sacks wall, 1 table centre]
            seen: It is a summer evening. **Sheaves** are stacked to the roof, and cherries overflow a table. One corner has begun to turn brown.
            text: The sacks in that corner have all come untied. A day's food can be scooped up in a round.
            hides: In the middle of the stack, tied with ten knots
          token:
            seen: A russet **cloak** stands in a corner with nobody in it. Leaves fall steadily from the hem.
            text: Autumn goes wherever it is carried, and it will not stay fastened. <tenants.who> would give a third of their hoard to see it taken away.
          traces: [A trail of cherry stones crosses the floor., Every dead leaf here has been swept up and put under a pot.]
          says: You can get ripe cherries at <dungeon>, <here.way>, on any day of the year.
          fact: True. They were all picked on the same afternoon.
        - name: The winter guest
          kind: master
          who: <other.a> holds <other.room>, and will not age while that room stays in winter. <tenants.who> (<tenants.room>) are made to carry ice to it.
          want: It wants winter in every room. Its servants want to be warm.
          rule: Each hour its servants bring winter to one more room, working outwards from its own. It hears whatever is said where snow lies.
          seat: Their leader, <tenants.leader>, has lost three fingers to the ice, and wears a wheat ear hidden in one boot. They will look away while the party visits <token>.
          other: It pays <coins 20> for each blossom brought to it crushed. In any other season it feels its years, and has <term disadvantage> on everything.
          lair:
            name: Midwinter
            draw: [1 throne far-wall]
            seen: Snow falls past a **chair** of blue ice, under stars. Icicles are stacked beside it like firewood.
            text: A dropped blossom or leaf lasts only one round here, before the cold kills it.
            hides: Frozen into the seat, until a thaw
          token:
            seen: A **blackthorn** is flowering in a cracked pot, in a ring of melted snow.
            text: It is the first day of that spring. No winter can stand in a room with it. One person can carry it, using both arms.
          traces: [Sledge tracks cross the floor with splinters of ice beside them., A flowering branch has been stamped into the floor.]
          says: Whatever rules <dungeon>, <here.way>, has not had a birthday in three hundred years.
          fact: True. <other.who> dreads the spring, and one flowering thorn would bring it.
      rooms:
        - name: The orchard morning
          draw: [1 tree centre]
          seen: It is spring. An **apple tree** flowers through the paving, in a fine rain. Each petal that falls is back a moment later.
          text: Each day 1d4 blossoms can be picked. If autumn is brought here, it bears six apples, each a day's food.
          hides: In a thrush's nest
          folk: Holding a cut hand out in the rain
          beast: Rolling in the petals
        - name: The noon field
          draw: [1 cart wall]
          seen: It is summer. Ripe **wheat** stands from wall to wall round a wagon, under a ceiling too bright to look at.
          text: It hides anyone who crouches. Only 1d4 ears are gold enough to carry the season, and each lights a room like noon.
          hides: Under a reaper's hat, in the wagon
          folk: Asleep in the wagon's shade
          beast: Showing only as a ripple in the wheat
        - name: The fallen armoury
          draw: [1 rack wall]
          seen: It is autumn. Red **leaves** drift over suits of armour that have come apart at every strap. Bootlaces begin to slither loose.
          text: One suit can be put together, in another season. There are 1d4 perfect leaves, each of which brings autumn where it is dropped.
          hides: In a strongbox that has fallen open under the leaves
          folk: Tying the same knot for the third time
          beast: Buried in the leaves
        - name: The skating pond
          draw: [1 pool centre]
          seen: It is winter. Snow sifts on to a frozen **pond**, and icicles fringe the roof. Something glints under the ice.
          text: It is a silver skate (<coins 40>), two feet down until a thaw. An icicle carried from here lasts three turns.
          hides: Under the ice, on a string
          folk: Packing icicles in straw
          beast: Asleep in a drift, until the season changes
        - name: The quartered table
          draw: [1 table centre]
          seen: A round **table** stands where four weathers meet. One chair has blossom on it, one chaff, one leaves and one snow.
          text: Each quarter keeps its own season. One blossom, wheat ear, leaf and icicle can be taken each day.
          hides: Under the table's middle, where it is no season at all
          folk: Cooling wine in one quarter, and basking in the next
          beast: Asleep, with its head in the winter
        - name: The swallows' cage
          draw: [1 cage centre]
          seen: It is summer. A locked gold **cage** is full of swallows' nests. On its roof is engraved, WHILE THEY STAY, IT STAYS.
          text: There is no keyhole, but autumn opens it. Each of three eggs inside, when broken, brings an hour of summer anywhere.
          hides: Plastered into a nest
          folk: Feeling along the bars for a catch
          beast: Stretched on the hot floor beside the cage
        - name: The trellis
          draw: [1 roots wall]
          seen: It is winter. A leafless **vine** lies at the foot of a trellis. A basket hangs at the icy top.
          text: In spring it climbs, and bears a climber. The basket holds a wheat ear and a red leaf. In autumn the trellis collapses.
          hides: In the basket, under the snow
          folk: Slithering off the trellis
          beast: Asleep among the roots
        - name: The happy day
          draw: [1 bench wall]
          seen: It is spring. Two **hollows** in a bank of violets are still warm. Somebody has just stopped laughing.
          text: Two lovers lay here. Bring autumn, and their cradle appears, with a coral rattle (<coins 30>). Bring winter, and only one hollow is left.
          hides: Under the violets
          folk: Sitting well clear of the hollows
          beast: Curled in the warmer hollow
      specials:
        - name: The year wheel
          draw: [1 wheel far-wall]
          seen: A painted **wheel** shows sowing, reaping, vintage and snow. It is chained, and strains forward against the chain.
          text: Autumn drops the chain. Each quarter turn moves every room on by one season, and ages whoever turns it by a year. It never goes backwards. A fourth turn in one day brings an encounter, as everything wakes.
        - name: The nursery bed
          draw: [1 trough centre]
          seen: A stone **trough** of black earth has a blossom, a wheat ear, a leaf and an icicle carved along it. A dibber stands ready.
          text: Whatever is planted here and given all four seasons in order grows a shrub bearing three copies of it, up to <coins 50> each. The thing planted is used up. The earth has strength for three sowings.
      traps:
        - name: The fall
          seen: Red **leaves** eddy under a chandelier. Its chain is tied off with a great many knots, mostly undone.
          text: It is autumn here, and a footfall loosens the last knot. Whoever is in the middle must <save dex> or take <damage 1d6>.
          avoid: Keep to the walls, or drop another season first.
        - name: The thaw
          draw: [1 pit centre hidden]
          seen: Snowdrops ring a sheet of grey **ice** in the floor. It ticks and drips.
          text: It is the first day of spring. Whoever crosses goes into a cistern for <damage 1d4>, and has <term disadvantage> until warmed by fire or summer.
          avoid: Drop an icicle, and it will bear an ox.
      dressing:
        - It is spring. Primroses crowd every crack, and one blossom can be picked.
        - It is summer. The stones are hot, and one ripe wheat ear grows here.
        - It is autumn. Mist lies knee deep, and one red leaf comes drifting down.
        - It is winter. Snow falls from the roof, where one long icicle hangs.
      dungeon-treasures:
        - {text: "an enamel book of the twelve months, whose pages are warm or cold (<coins 220>)", bulky: true}
        - {text: "one snowflake as wide as a plate, which will not melt (<coins 120>)", bulky: true}
