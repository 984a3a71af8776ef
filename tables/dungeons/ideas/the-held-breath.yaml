ideas:
  - name: The held breath
    tone: grim
    where: [mine, cave, sewer, tomb]
    names: [the Linnet's Grave, Stand-Up, the Low Air]
    text: <founder> of <age> dug one yard too deep here. What came up cannot be seen or smelt, and has lain along the floor ever since.
    rule: Dead air lies knee deep in every room. Flames go out in it. Whoever breathes it must <save con> each round or faint, and dies in a turn unless lifted. Three rounds of running or fighting stir it head high for a turn. It pours like water, and can be carried in a bucket.
    tenants: [kobold, knocker, dwarf, skeleton, giant bat]
    unless: [giant rat, viper, dart frog, rope worm, amphisbaena, giant centipede]
    folk:
      - Walking very slowly, behind a linnet in a cage hung at the thigh
      - Carrying an empty bucket towards <there>, taking great care not to spill it
      - Holding up a sleeper between them, as each takes a turn to rest
      - Standing round a dropped coin, while one takes deep breaths
    beasts:
      - Moving slowly, and leaving a wake in the dust that floats at knee height
      - Keeping to the tops of things, above a litter of dead mice
      - Passing through a drift of dead moths, which swirl up behind
    traces:
      - Mould covers the walls down to knee height, and stops in a dead level line.
      - A man lies with one bootlace tied. There is no mark on him.
      - Scratched at eye level, IF YOU DROP IT, LEAVE IT. IF HE FALLS, BE QUICK.
    clue: Scratched high up, NO BREATH IS LONG ENOUGH FOR THE DEEP PLACE. WE SHOULD HAVE BAILED.
    prize: the silver pick that broke through
    goal:
      name: The last yard
      draw: [1 pit centre]
      seen: A silver **pick** is stuck in a crack at the bottom of a dry pit. Five rescuers lie on top of <founder>, roped together.
      text: The pit is twelve feet deep, and brimful of dead air. Dropping mud on the crack and bailing for three turns clears it. Until then, whoever climbs down to work the pick (<prize.worth>) loose must <save con> or take <damage 2d6> and faint.
    pieces:
      ruins:
        - id: at-night
          text: It came while the diggers slept, and only those in the top bunks woke.
          traces: [A row of sleepers lies along the wall with their blankets smooth., A dog lies unspoilt where it curled up on the floor to sleep.]
      entrances:
        - {id: dead-grass, opening: tunnel, text: "A tongue of dead grass runs downhill from the tunnel's mouth, dotted with dead hares. Empty birdcages hang from a post."}
      dungeon-hooks:
        - {id: cellars, text: "Cats and cellar mice are dying in the nearest village, whose children sleep on the floor. The priest will pay to have a crack in <goal> stopped."}
      tenancies:
        - name: The hammock people
          kind: band
          unless: [undead, spirit, fiend, construct]
          who: <tenants.who> (<tenants.room>) live slung from the roof, where no pursuer dares follow. The dead air has risen a hand this year, and they have one bird left.
          want: Live birds, or anything else small that breathes. They have begun to look at the shortest of their own.
          seat: Their leader, <tenants.leader>, speaks softly and never hurries. If it comes to blows, they climb into the hammocks and fan the floor with blankets.
          lair:
            name: The slung camp
            draw: [1 rack wall]
            seen: "**Hammocks**, cooking pots and a cradle all hang close under the roof. Nothing whatever stands on the floor."
            text: Anyone in a hammock is above even stirred air. All hang from one rope, which is tied off at the <wall>.
            hides: On the open floor, under a grey cloth, where nobody dares kneel
          token:
            seen: A wicker **cage** hangs from a spike in the roof, over a dead pedlar. Something in it cheeps.
            text: It holds a pair of linnets and three eggs. A linnet drops a round before a person would. The band would follow whoever brought them.
          traces: [Stilt marks cross the floor in short careful steps., A row of tiny graves has been dug in a ledge.]
          says: Someone from <dungeon>, <here.way>, pays silver for songbirds.
          fact: True. <tenants.who> need them to test the air, and use up one a week.
        - name: The thing that trips
          kind: hunter
          unless: [spirit, long arm, corridor eel, pit pike, hindmost, asanbosam, ceiling cat, hush hound]
          who: <other.a> dens in <other.room>, and has learnt to let the air do its killing. <tenants.who> (<tenants.room>) go about roped in threes.
          want: It wants prey that lies still. They want their dead back, and the beast smothered in its own den.
          rule: It can hold its breath for a turn. It makes a noise to set people running, or trips the last in line, who must <save dex> or fall. Then it withdraws and waits. It leaves anyone who stands still.
          seat: Their leader, <tenants.leader>, cut a fallen friend loose to save the other two, and still wears the rope's end. They know that <other.who> sleeps behind a clay bank, and sent a man with buckets, who got as far as <token>.
          other: It sleeps soundly in its dry hollow. Ten buckets of dead air poured over the rim would keep it from waking, and each takes a round of silence.
          lair:
            name: The dry hollow
            draw: [1 nest centre]
            seen: A **bank** of clay and bones, waist high, rings a nest. Live beetles run about inside it. Outside lie unmarked bodies, kept for later.
            text: The air inside is good down to the floor. One kick would breach the bank, and fill it in three rounds.
            hides: Pressed into the clay of the bank
          token:
            seen: A stack of leather **buckets** stands by a dead man with a yoke on his shoulders.
            text: There are ten, with lids, and they weigh next to nothing when full of dead air. His sketch shows them being emptied over <other.who> as it sleeps.
          traces: [A length of gut is stretched here at ankle height., Running footprints end in the mark of a body that was dragged away much later.]
          says: Whatever you hear behind you in <dungeon>, <here.way>, walk.
          fact: Good advice. <other.who> there frightens people into stirring up the bad air.
      rooms:
        - name: Bird room
          draw: [1 cage wall]
          seen: Little **cages** hang up the wall like a ladder. Below the knee, each holds a perfect dead linnet. The rest were opened.
          text: On the top one hangs a stoppered bladder of good air. It gives six breaths, or wakes one who has fainted.
          hides: Under the seed in the top cage
          folk: Whistling at the empty cages
          beast: On top of the cages, peering at the dead birds
        - name: Bunk room
          draw: [1d2+1 bed wall]
          seen: The top **bunks** are empty, with the blankets flung back. In each bottom bunk someone lies tucked up, dead and unspoilt.
          text: The top bunks are safe to sleep in. A sleeper's purse (<coins 25>) can be had on one held breath.
          hides: Under a bottom pillow
          folk: Lying in a top bunk, tied to the rail
          beast: Stretched along a top bunk
        - name: The candle post
          draw: [1 pillar centre]
          seen: "**Candles** are spiked up a post. The upper ones have burnt to nothing, and those below the knee will not light."
          text: Six can be taken. One hung at the thigh goes out a round before stirred air reaches the face.
          hides: On top of the post
          folk: Lowering a taper until it dies
          beast: Clinging to the post, eating the wax
        - name: The shrine
          draw: [1 altar far-wall]
          seen: A dozen people lie before a rough **altar**, where they knelt to pray. Dead moths make a level line round the walls.
          text: The altar top is above even stirred air, and has room for three. On it is scratched, STAND UP TO ASK.
          hides: Under the foremost worshipper
          folk: Praying upright, with a hand on the wall
          beast: On the altar top
        - name: The boat on nothing
          seen: Paper **boats** float in mid-air, at the height of a knee. They rock as the party comes in.
          text: They ride on the dead air. One towed on a thread shows its depth anywhere, and drifts towards every hidden hole.
          hides: On the floor, beneath a moored boat
          folk: Folding another boat
          beast: Watching a boat go by
        - name: The low larder
          draw: [1 table centre]
          seen: Hams and **loaves** lie fresh on the floor, ringed with dead rats. Those on the table have rotted to black stains.
          text: Nothing decays in dead air. There are eight good rations, which can be speared from a standing position.
          hides: Inside the largest loaf
          folk: Fishing for a ham with a hook
          beast: On the table, craning down at the hams
        - name: The brawl
          draw: [1 bones scattered]
          seen: Two **gangs** lie where they fought, with hardly a wound among them. Their torches are barely singed. Dust floats at knee height.
          text: Their fight stirred up the dead air. One holds a cow's bladder with a reed in it, which carries four rounds of good air.
          hides: In the bag that they were fighting over
          folk: Turning a body over with a pole, very slowly
          beast: Stepping from body to body
        - name: The father
          draw: [1 figure wall]
          seen: A dead **man** stands lashed to a spike. An empty child's sling sits on his shoulders, as high as it will go.
          text: He held his daughter above the dead air. Rescuers have written, SHE LIVED. His harness, hooked to a wall, keeps a fainting wearer upright.
          hides: In the sling
          folk: Touching the dead man's sleeve for luck
          beast: Perched on the dead man's shoulders
      specials:
        - name: The fan
          draw: [1 wheel wall]
          seen: A great wooden **fan** has a canvas hose as wide as a barrel. Whoever last turned the crank still hangs on it.
          text: A turn of cranking clears this room to the floor for an hour. The hose reaches any next room, and fills that one over head height for as long. The noise brings an encounter roll.
        - name: Where the last breaths lie
          draw: [1 circle centre]
          seen: A **whispering** comes from the floor, below the level where flames die. The dust has been worn away by ears.
          text: The last words of all who died here have sunk to this spot. Each round spent lying in the dead air, breathing it, gives one true answer about a trap, a tenant or a treasure. A held breath hears nothing.
      traps:
        - name: The dip
          seen: The line of dead **moths** on the wall stays level, while the floor slopes gently down and up.
          text: At the bottom the dead air is over everyone's head. Lights go out, and all must <save con> or faint there in the dark.
          avoid: Take a breath, and hold the torch high.
        - name: The empty jar
          seen: A big open **jar** is balanced overhead, on a cord. Below it lies a man with no wound.
          text: A tripwire pours dead air over the leader, whose light goes out. They must <save con> or faint, and fall for <damage 1>.
          avoid: Step over the wire. The jar can be taken down full.
      dressing:
        - Dead mice lie everywhere. Live spiders keep above the height of a knee.
        - A torch dropped here long ago went out before it had scorched.
        - Smoke has settled in a flat sheet, knee high, and ripples when crossed.
        - A white line rings the walls at knee height, marked DO NOT SIT.
      dungeon-treasures:
        - {text: "a gilt birdcage on a chain just long enough to reach the knee (<coins 140>)", bulky: true}
        - {text: "a silver lamp given for saving nine lives, taken from a body (<coins 190>)", bulky: true}
