ideas:
  - name: The burnt shadows
    tone: grim
    where: [wizard, forge, temple]
    names: [the White Instant, Scorchwall, the House of Outlines]
    text: <founder> of <age> kindled a light that burned away everyone here. Their shadows stayed on the walls, and want bodies to cast them.
    rule: What is done to a shadow here is done to its owner. Each turn, the burnt ones claw one shadow that touches a wall, and its owner must <save wis> or take <damage 1d6>. A light overhead keeps shadows underfoot. Whoever stands nearest a low flame casts a giant, which fights other shadows with <term advantage>.
    tenants: [cultist, snuffer, wick moth, smoke cat, construct]
    unless: [will-o'-the-wisp]
    folk:
      - Huddled under one lantern on a tall pole, shuffling along together
      - Groping towards <there> in the dark, with their lamps unlit
      - Bandaging one whose shadow has lost a hand
      - Setting a candle on the floor, to throw a big friend's shadow up the wall
    beasts:
      - Fleeing from any light, straight down the middle of the way
      - Held fast by nothing, while black hands on the wall grip a shadow
      - Casting the shadow of a woman, who is waving for help
    traces:
      - A dead man lies unmarked in mid-floor. His shadow on the wall has no head.
      - One side of everything here is bleached white, and the other is untouched.
      - Chalked on the floor, HOLD THE LAMP HIGH AND KEEP OFF THE WALLS.
    clue: Scratched in the soot, NO HAND CAN SHUT THAT LANTERN. THE SHADOW OF A HAND MIGHT.
    prize: the lantern with the white spark
    goal:
      name: Where the light was lit
      draw: [1 lamp centre]
      seen: A **lantern** stands open by a hair. Its ray has melted a groove in the floor. The shadows on the wall all cover their eyes.
      text: Set a flame behind the lantern (<prize.worth>) so that it casts a shadow. The shadow of a hand can then shut it, making it safe to take. Touched by flesh, it swings open, and all present must <save dex> or take <damage 2d6>.
    pieces:
      ruins:
        - id: whitewash
          text: Their kin came with whitewash to cover them decently, and set their lamps on the floor.
          traces: [A black hand has worked its way out through three coats of whitewash., A brush lies by a dry pail. The stroke above it ends in a skid.]
      entrances:
        - {id: runners, opening: arch, text: "The ground is glass in a long fan from the arch. On either doorpost is the black outline of someone running."}
      dungeon-hooks:
        - {id: wrong-shadow, text: "A tinker came home from here with a stranger's shadow, which throttles his wife's by candlelight. His own is still on a wall near <goal>."}
      tenancies:
        - name: The unlit
          kind: band
          unless: [undead, spirit, construct, fiend]
          who: <tenants.who> (<tenants.room>) have had their shadows dragged off and held hostage. They sicken a little more each month.
          want: Their shadows back. The price is one stranger's shadow for each.
          seat: Their leader, <tenants.leader>, is as pale as a root. They offer supper, seat the guests along the wall, and set the candle on the floor. They would stop if they knew what is in <token>.
          lair:
            name: The low table
            draw: [1 table wall]
            seen: A **table** is laid for guests, with its bench against a freshly whitened wall. Black figures stand waiting at both ends of the white.
            text: The candlesticks are sawn down to an inch, to throw the guests' shadows on to the wall.
            hides: In the guests' packs, stacked under the table
          token:
            seen: A huddle of new **shadows** crouches on the wall, inside the shadow of a cage. The cage itself is a cricket's, on the floor.
            text: They are the band's. Open the little cage by lamplight, and they run home. Three burnt shadows fight to stop it.
          traces: [Someone has drawn a shadow on the floor in charcoal and stood at its feet., A lantern pole has been sawn nearly through.]
          says: The people at <dungeon>, <here.way>, cast no shadows, so they must be dead.
          fact: False. <tenants.who> there are alive, and will trade a guest's shadow for their own.
        - name: The one who was outside
          kind: haunting
          unless: [snuffer, black dog, king's nightmare, late procession, walled-up host, myling, afterword]
          who: <other.a> walks from <other.room>, in search of a daughter who was burnt on to these walls. <tenants.who> (<tenants.room>) dread the light that it brings.
          want: It wants to find her outline among the rest. The squatters want darkness.
          rule: A pale glow goes before it at ankle height, throwing every shadow on to the walls. It stays for a turn, studying each, and attacks anyone who leaves first.
          seat: Their leader, <tenants.leader>, has hung the walls with sacking, and sleeps in a hole. They have seen a small shadow in <token>, and dare not lead <other.who> there.
          other: It has traced hundreds of outlines, and none is right. Led to <token>, it steps on to the wall beside her, and the glow goes out for good.
          lair:
            name: The tracings
            draw: [1 lectern centre]
            seen: Life-sized **tracings** of burnt shadows hang in rows, each crossed out. One small sheet is drawn from memory.
            text: The small sheet shows the lost daughter, a girl with a plait and a hoop.
            hides: Laid by in a dowry chest, under the small sheet
          token:
            draw: [1 crate wall]
            seen: A crate stands against the wall. The shadow of a **hoop** rolls out from behind it, and is snatched back.
            text: A girl's shadow hides there, thinking that the flash was her fault. She will follow a shadow rabbit made with the hands.
          traces: [A burnt shadow has been outlined in chalk and then crossed out., A band of pale scorching runs round the wall at ankle height.]
          says: If you see a light along the floor in <dungeon>, <here.way>, lie flat.
          fact: Good advice. Those who lie flat cast nothing on the walls.
      rooms:
        - name: The last meal
          draw: [1 table centre]
          seen: The stools are empty, but twelve **shadows** sit at table on the wall. They pass an empty dish, and turn towards the party's light.
          text: Hold food so that its shadow falls among them. It turns to ash, and they claw nobody here for an hour.
          hides: In the dish, under the ash
          folk: Holding up a crust on a long stick
          beast: Under the table, where no light falls
        - name: The lamp poles
          draw: [1 rack wall]
          seen: Ten-foot **poles** stand in a rack, each with a lamp hook. Black hands stretch down the wall, and stop at the floor.
          text: Two are sound. A lamp on one keeps four people's shadows underfoot, but it takes both hands and must dip at doorways.
          hides: Hung from the tallest pole
          folk: Splicing a pole longer
          beast: Behind the rack, in the dark
        - name: The guard
          draw: [1 bones centre]
          seen: A soldier's **shadow** stands on the wall with its sword drawn. In mid-floor, far out of reach, lies a corpse cut in half.
          text: It strikes passing shadows, for <damage 1d6>. Whoever disarms it with their own shadow keeps its sword, which cuts only shadows.
          hides: On the corpse's lower half
          folk: Crawling past on their belly
          beast: Dragging at the corpse's upper half
        - name: The missing ladder
          draw: [1 shelves wall]
          seen: The shadow of a burnt-away **ladder** runs up the wall to a high shelf. Black figures wait at its foot.
          text: Anyone whose shadow climbs it rises too, and is clawed once on the way. On the shelf are six flasks of oil.
          hides: On the high shelf, twenty feet up
          folk: Standing on air, six feet up, and afraid to move
          beast: Rolling in the ash
        - name: The shielded one
          draw: [1 pillar centre]
          seen: The walls are crowded with black figures, except for one clean **stripe** behind a pillar. A skeleton sits in it, old and unburnt.
          text: The survivor wrote here, THEY CANNOT FIND A SHADOW INSIDE A BIGGER ONE. Her wicker screen can be carried, and hides two people's shadows.
          hides: In the survivor's lap
          folk: Lining up carefully with the pillar
          beast: Lying exactly along the stripe
        - name: The puppet stage
          draw: [1 tapestry wall, 1 chest corner]
          seen: Leather **puppets** lie before a stretched sheet. The burnt shadows have all crowded to the far wall, away from the wolf.
          text: Held near a flame, the wolf puppet casts a huge shadow that scares the burnt ones off one wall. It works three times.
          hides: In the puppet chest
          folk: Working the wolf's jaw
          beast: Chewing a leather king
        - name: The scrubbed wall
          draw: [1 trough wall]
          seen: A half-scrubbed shadow drags itself along the wall by its elbows. The others keep well away from a **trough**.
          text: It holds lye, enough for three flasks. One destroys a burnt shadow, or does <damage 1d6> splashed on a living one.
          hides: At the bottom of the lye
          folk: Scrubbing, with their eyes turned away
          beast: Sneezing beside the trough
        - name: The hanged lamp-bearer
          draw: [1 figure centre, 1 lamp corner]
          seen: A **corpse** hangs in the air, with nothing round its neck. A lamp burns on the floor. On the wall, shadows hold the rope.
          text: Cut the rope's shadow with a blade's, or cover the lamp, and he falls. The lamp needs no oil while on the ground.
          hides: In the hanged man's belt
          folk: Jumping for the corpse's boots
          beast: Circling under the corpse
      specials:
        - name: The shears
          draw: [1 anvil centre]
          seen: The shadow of a great pair of **shears** opens and shuts at the foot of the wall. Loose shadows lie folded beside it.
          text: It will cut off anyone's shadow at the heels. The owner is then safe from the walls, but cannot heal. The shadow can scout along any lit wall and report by signs. It rejoins at a touch, but is lost if away for a day.
        - name: The petitioner
          draw: [1 brazier centre]
          seen: One burnt **shadow** kneels apart, with open hands. It points to the party's feet, then to itself, then to the way out.
          text: It will share a willing person's heels, fend off the first clawing in each room, and point out secret doors. In sunlight it leaves in peace. If still indoors after a day, it takes the body for one hour each night.
      traps:
        - name: The footlight
          seen: A **pan** of grey powder lies in mid-floor, under a cocked flint. Black figures line the walls.
          text: A step within five feet fires it, throwing every shadow on to the walls. All must <save wis> or take <damage 1d6>.
          avoid: Wet the powder, or cross lying flat.
        - name: The wheel that is gone
          seen: The shadow of a toothed **wheel** turns on the wall and across the floor. Nothing casts it.
          text: It catches any shadow that crosses the room. The owner is flung over for <damage 1d6>, and what they carry is bent.
          avoid: Cross in the dark, or jam it with a pole's shadow.
      dressing:
        - Black outlines of people slide along the wall, keeping pace with the light.
        - A burnt shadow is still sweeping, with the shadow of a broom.
        - Two shadows are scorched here in mid-embrace. One turns its head.
        - Sooty fingers pick at the edge of the party's shadows, like a loose hem.
      dungeon-treasures:
        - {text: "a silver tray with the shadow of a hand burnt across it (<coins 110>)", bulky: true}
        - a pair of smoked crystal goggles in gold rims, never put on (<coins 210>)
