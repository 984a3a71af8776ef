ideas:
  - name: The blood price
    tone: grim
    where: [forge, temple, wizard]
    names: [the Red Works, Thumbprick, the House of Cups]
    text: <founder> of <age> built engines that need no fuel but blood, and took it from the farmers as rent. Everything here still works.
    rule: Every lamp, engine and stuck door has a brass cup. Fresh blood from any creature, 1 <term hp> of it, works the thing for a turn. Blood keeps for a turn, or a day inside a leech. Any wound dealt here drains along the floor grooves and starts the room's engine, unless the groove is blocked.
    tenants: [cultist, giant leech, giant bat, vampire, construct]
    folk:
      - Comparing their arms, to see whose turn it is
      - Leading a goat towards <there>, with its legs in bandages
      - Stuffing the floor grooves with rags, as if expecting a fight
      - Carrying one of their number, who is white as lard and asking for water
    beasts:
      - Tracking fresh blood across the floor, while lamps light one by one behind
      - Scraping at the crust in a brass cup
      - Following a thread of blood along a groove in the floor
    traces:
      - A brass cup is set in the wall, with a thorn on its rim worn bright.
      - A dead man sits under a lamp, with his wrist in its cup. He feared darkness.
      - Dozens of rats have been wrung out like cloths, and dropped beside a brass cup.
    clue: Scratched by a cup, THE HEART TAKES ALL FROM ONE, OR A DROP EACH FROM FIVE.
    prize: the garnet heart of the great engine
    goal:
      name: The great engine
      draw: [1 machine centre]
      seen: A garnet **heart** beats slowly in a brass cage, ringed by five cups. <founder> hangs from one by the wrist, as dry as paper.
      text: The cage opens when the cups hold fresh blood from five different creatures. If any gives twice, the cup grips and drinks for <damage 2d6>. Taking the heart (<prize.worth>) stops every engine here for good.
    pieces:
      ruins:
        - id: tenants-fled
          text: When the last farms emptied, the family kept the lamps lit from their own arms.
          traces: [A silk sleeve has been fitted with buttons from wrist to shoulder., A lancet with a crest on it has been sharpened down to a sliver.]
      entrances:
        - {id: thorn-door, opening: door, text: "The brass door has no handle, only a cup and a thorn. A bench runs along the wall, for those who felt faint."}
      dungeon-hooks:
        - {id: pump, text: "An engine here fills a village's only well, and the villagers come weekly to feed it. They are too weak to harvest. The heart in <goal> would buy them new land."}
      tenancies:
        - name: The warm house
          kind: band
          unless: [undead, spirit, fiend, construct]
          who: <tenants.who> (<tenants.room>) came in from a hard winter, and found heat and light for a pricked thumb. Their goats are dead now, and they can barely stand.
          want: Livestock, or prisoners. They have not yet said the second aloud.
          seat: Their leader, <tenants.leader>, gives double in secret, and faints if made to rise quickly. A night's shelter costs 1 <term hp> from each guest. They would rather wound than kill.
          lair:
            name: The stove
            draw: [1 forge wall, 1 bed wall]
            seen: A brass **stove** glows without fuel. The beds lie round its cup like spokes, so that nobody need get up to give.
            text: Blood spilt in a fight here makes it roar, for <damage 1d4> a round to anyone within five feet.
            hides: Inside the stove, which takes an unfed hour to cool
          token:
            draw: [1 vessel corner]
            seen: A stone **jar** has a wet cloth tied over it, and the cloth bulges.
            text: Inside is a leech as long as an arm. It gives back two measures of blood for each one that it takes. The band would trade their hoard for it.
          traces: [A goat's collar and bell lie beside a brass cup., Someone has sat down to rest here three times in twenty feet.]
          says: There's a fire in <dungeon>, <here.way>, that needs no wood. My sister went, and stayed.
          fact: True. It burns blood, and <tenants.who> have little left.
        - name: The rent collector
          kind: master
          who: <other.a> (<other.room>) has turned the grooves to run to its own seat. <tenants.who> (<tenants.room>) must shed a cupful a day, their own or another's.
          want: It wants fighting in every room, and does not care who wins. They want strangers to bleed in their place.
          rule: Each wound dealt elsewhere on this floor heals it 1 <term hp>, and tells it where the fight is. Its servants strike once to draw blood, and then run.
          seat: Their leader, <tenants.leader>, is three days behind, and will beg before attacking. For a cupful, they tell of the valve in <token>.
          other: It receives visitors courteously, and names an enemy for them to kill. While its seat has blood, a brass cage can close round it in an instant.
          lair:
            name: Where the grooves meet
            draw: [1 throne far-wall]
            seen: Red **grooves** come in from every side, and climb the legs of a brass seat. Curved bars stand open round it.
            text: Blood powers the bars, which can close to protect the sitter. A cloak stuffed in the main groove jams them after three rounds.
            hides: In a drawer of the seat, which opens for blood
          token:
            draw: [1 lever wall]
            seen: A brass **valve** stands where two grooves join. Its wheel has been chained.
            text: Turned, it sends the blood to a drain. <other.who> gains nothing more from wounds, and will suppose that its servants have stopped paying.
          traces: [A thread of blood runs uphill along a freshly cut groove., A barbed dart lies here. It is made to wound and fall out.]
          says: The robbers at <dungeon>, <here.way>, cut you once and run off without your purse.
          fact: True. They pay <other.who> in spilt blood.
      rooms:
        - name: Rent hall
          draw: [1 bench wall, 1 table centre]
          seen: A long **counter** has twelve hollows for elbows, and twelve bloodstained brass cups. One place has a step, for the young.
          text: Each cup, given blood, drops a brass token. A token works any other cup here, once. Only four are left.
          hides: In the till under the counter
          folk: Rolling up a sleeve at the counter
          beast: Going from cup to cup
        - name: Leech tank
          draw: [1 trough centre]
          seen: Black **leeches** hang in a glass tank, beside some pocket jars. A picture shows one being squeezed into a brass cup.
          text: Six are alive. Each takes 1 <term hp> painlessly, from the waking, the sleeping or the newly dead, and keeps it fresh.
          hides: At the bottom of the tank
          folk: Picking a leech off one calf
          beast: Pressed against the glass
        - name: The hammer
          draw: [1 anvil centre]
          seen: A **hammer** as big as a cow hangs over an anvil. Stained grooves cross the floor to the cup at its foot.
          text: Given blood, it falls every round, and breaks any lock or chain. Anyone pushed under must <save dex> or take <damage 2d6>.
          hides: On top of the hammer's head
          folk: Setting a strongbox on the anvil
          beast: Asleep on the anvil
        - name: Lamp room
          draw: [1 lamp centre]
          seen: Red glass **lamps** hang in rows, each with a thorn and a cup. They brighten and lean towards anyone who is wounded.
          text: Two can be carried. They burn for an hour on a feed, and show every living thing's veins, even through a door.
          hides: In the bowl of the highest lamp
          folk: Pricking a thumb for a light
          beast: Under a lamp that has begun to glow
        - name: The porter
          draw: [1 figure wall]
          seen: A brass **porter** kneels with its mouth open. The tongue is a cup. A bloodless arm is still held between its teeth.
          text: Fed blood, it obeys the giver for a turn. It carries half a ton, but never fights. At the fourth feed it bites off a finger.
          hides: Under the porter's knees
          folk: Wiping the porter's tongue
          beast: Worrying at the arm
        - name: The byre
          draw: [1 rack wall, 1 bones scattered]
          seen: Brass **pipes** run from a row of stalls to a bread oven's cup. Some stalls have halters, and some have beds.
          text: Cattle were bled here, and later people. Given blood, the oven turns out one grey loaf, which is a day's food.
          hides: Under the last bed
          folk: Waiting at the oven with a bound wrist
          beast: In the straw of the first stall
        - name: Duelling floor
          draw: [1 circle centre]
          seen: Bloodstained **grooves** vein the floor like a leaf, all leading to one cup. A ring of brass bars waits in the roof.
          text: At first blood the bars drop round the middle ten feet. They rise a turn after the bleeding stops.
          hides: In the drain under the cup
          folk: Picking the grooves clean with a nail
          beast: In the middle of the ring
        - name: The cradle engine
          draw: [1 bed centre]
          seen: A brass **cradle** has a cup at its head. A nurse sits dead beside it, with every fingertip pricked to the bone.
          text: Given blood, it rocks and sings. Anyone who listens for three rounds must <save wis> or sleep for a turn.
          hides: Under the cradle's pillow
          folk: Humming the cradle's tune
          beast: Curled in the cradle
      specials:
        - name: The assayer
          draw: [1 head wall]
          seen: A brass **head** has a cup for a lower lip. Under it is cut, LET ME TASTE, AND I WILL TELL.
          text: Given fresh blood, it says whose it is, what they most fear, and where they are now. It speaks loudly, and adds one thing that they have kept from their friends. It tastes each creature only once.
        - name: The two chairs
          draw: [2 throne centre]
          seen: Two **chairs** are joined by a glass pipe with a needle at each end. One is cushioned. The other has straps.
          text: Each round, the pipe takes 2 <term hp> from the strapped chair and gives 1 to the cushioned one. It stops only when the receiver says so, and they must <save int> to say it. Blood from a beast leaves a craving for that beast's food.
      traps:
        - name: The first cut
          seen: Broken **glass** is set in the floor, among grooves that lead to a row of slits.
          text: Whoever crosses must <save dex> or cut a foot, for <damage 1>. A round later the blood arrives, and blades sweep out for <damage 1d6>.
          avoid: Block the grooves with rag or wax before crossing.
        - name: The greedy cup
          seen: One brass **cup**, marked TREASURY, is as deep as a forearm. Its rim is hinged.
          text: It shuts on any wrist and drinks, for <damage 1> a round, until prised open with <check str>. It works nothing.
          avoid: Pour from a leech or a spoon, and never reach in.
      dressing:
        - Brown grooves cross the floor, to a brass cup beneath a dark lamp.
        - A brass cup on the wall turns to follow whoever has a cut.
        - Used bandages lie in a drift below a brass cup and its thorn.
        - Behind a bloodstained cup, something ticks in time with the nearest pulse.
      dungeon-treasures:
        - a case of gold lancets, graded by the age of the arm (<coins 150>)
        - a ruby thumb ring with a thorn on the inside (<coins 210>)
