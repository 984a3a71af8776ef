ideas:
  - name: Strict precedence
    tone: wry
    where: [tomb, palace, temple, fort]
    names: [the Court of High Hats, Afteryou, the Order of Going]
    text: <founder>, a very short ruler of <age>, decreed that rank goes by height of hat. Unseen ushers still enforce it.
    rule: The tallest hat goes first, through doorways, in talk and in each round of a fight. Traps and monsters attend to it first. Whoever pushes ahead is rapped for <damage 1> and loses their go. Anything on the head counts. Tenants' hats are two feet. A hit can knock a hat off instead of wounding.
    tenants: [kobold, goblin, cultist, skeleton, peg soldier]
    folk:
      - Jammed at a doorway, while two of them are measured
      - Walking very slowly towards <there>, under stacks of crockery
      - Flattering their least liked member into a taller hat
      - Giving way to a passing bucket, which has a rat under it
    beasts:
      - Going in single file behind the one with a flowerpot stuck on it
      - Waiting with bad grace for a mushroom to go first
      - Wearing paper cones, tied on by someone who wanted to go second
    traces:
      - A notch has been cut above the doorway, and then cut higher, four times.
      - A skeleton in a splendid hat is full of darts. Other footprints lead on past it.
      - Gilt letters read, THE HIGHER THE HAT, THE SOONER. NO EXCEPTIONS FOR FIRE.
    clue: An usher's note says, THE SOVEREIGN'S IS SEVEN FEET. HEAVEN HELP US IF ANYONE BRINGS EIGHT.
    prize: the seven-foot crown of state
    goal:
      name: The presence
      draw: [1 throne far-wall, 1 figure on]
      seen: A tiny mummy sits under a **crown** seven feet tall, which is steadied by guy ropes. A measuring rod stands ready.
      text: For anyone who walks up under a taller hat, with <check dex> or friends holding poles, <founder> rises and hands over the crown (<prize.worth>). Whoever touches it from a lower station is rapped by every usher at once, for <damage 2d6>.
    pieces:
      ruins:
        - id: the-fire
          text: The court perished in a small fire, while two dukes of equal hat stood at the door.
          traces: [Scorched shoes stand in a perfectly orderly line., A charred tape measure lies where it was being read for the third time.]
      entrances:
        - {id: tall-door, opening: door, text: "The door is two feet wide and fifteen high. A measuring rod leans beside it, and straightens up as visitors approach."}
      dungeon-hooks:
        - {id: two-mayors, text: "Two mayors cannot agree who should walk first at a wedding, and the bride is not getting younger. Each will pay <coins 80> for a taller hat from here than the other's."}
      tenancies:
        - name: The accidental chief
          kind: band
          unless: [undead, spirit]
          who: <tenants.who> (<tenants.room>) are led by their most timid member, whose head is stuck in a butter churn. Nobody else can speak until the chief has.
          want: The chief wants the churn off. The rest want it left on, since the chief now meets all the traps.
          seat: Their leader, <tenants.leader>, has a butter churn stuck on for a hat, and so must open every parley. The others wait for the booming to stop, and then say what the chief meant.
          lair:
            name: The order of sleeping
            draw: [1d2+1 bed wall, 1 throne far-wall]
            seen: Beds are ranked by the height of the **nightcaps** on them. The first has a churn-sized hole sawn in its headboard.
            text: The caps are wired, and stand two feet tall. The band cannot get up until whoever wears the tallest has done so.
            hides: In a hatbox, beneath the lowest bed
          token:
            seen: A crock of **goose grease** has been hidden here, badly, under a note saying NOT FOR THE CHIEF.
            text: It would free the chief of <tenants.who> from the churn in a round. The reward is the hoard, and the churn is a three-foot hat.
          traces: [A round dent has been knocked in the wall at head height., Soup has been spilt here by someone eating through a bunghole.]
          says: The chief at <dungeon>, <here.way>, wears a great helm, and is first into every danger.
          fact: True. It is a churn, and the others are pushing.
        - name: The arms race
          kind: quarrel
          who: <tenants.who> (<tenants.room>) and <other.who> (<other.room>) have been adding to their chiefs' hats for a year. Neither chief can now stand up.
          want: Each wants three more inches, in order to strike first in the war that will then begin.
          seat: Their leader, <tenants.leader>, sits under five feet of wicker, with two servants on the ropes. They pay <coins 10> an inch for anything light and stiff, and more for a moth let loose in <other.room>.
          other: Their chief's hat is five feet too, but the top foot is a live heron. They live in dread that it will sit down.
          lair:
            name: The scaffold
            draw: [1 throne centre, 1 rack wall]
            seen: "**Scaffolding** surrounds a chair, with a hoist for the upper storeys of a hat. Draughts have been stopped with rags."
            text: One good kick brings it down, and the chief's hat with it. The whole band then surrenders rather than go last.
            hides: In the hat's second storey
          token:
            seen: A single **feather**, four feet long, lies in a case made for a pike.
            text: It weighs nothing, and stands upright in any hatband. Whichever side gets it attacks the other within the hour.
          traces: [A spy's sketch of a hat lies here with the height heavily ringed., Every stick and straw here has been carried off for millinery.]
          says: There'll be war at <dungeon>, <here.way>, as soon as they're dressed.
          fact: True. <tenants.who> and <other.who> are level at five feet.
      rooms:
        - name: The measuring room
          draw: [1 pillar centre]
          seen: A **post** is marked in inches, from SCULLION up to ARCHDUKE. Its brass arm slides down on to each visitor's hat.
          text: A voice announces each by the rank measured. The bareheaded are announced as luggage, and monsters leave them until last.
          hides: On top of the post, above ARCHDUKE
          folk: Stuffing a hat with straw before measuring
          beast: Being announced as a baronet
        - name: The royal hatter's
          draw: [1 shelves wall]
          seen: Wooden heads wear **hats** of one, two and three feet. The tallest has a chinstrap, a lightning rod and arrows in it.
          text: All are wearable. Running or fighting in anything over two feet takes <check dex>, unless it is strapped on.
          hides: Up the three-foot hat
          folk: Trying one on, and becoming insufferable
          beast: Nested in an upturned mitre
        - name: The two dukes
          draw: [2 figure centre]
          seen: Two **skeletons** in identical hats stand bowing, each waving the other on. A queue of skeletons waits behind them.
          text: Add an inch to either, and the whole queue marches off, springing the next trap on the way. Each hat is thirty inches.
          hides: In the queue, held for someone
          folk: Standing in the queue, from habit
          beast: Working along the queue from the back
        - name: The order of dinner
          draw: [1 table centre]
          seen: Dishes run down a table, from swan to crust. A skeleton in a towering **hat** lies face down in the swan.
          text: A rival gave him the hat, so that he would be served the poisoned swan first. Its pin is worth <coins 35>.
          hides: Inside the swan
          folk: Waiting for the dead man to finish
          beast: At the crust, knowing its place
        - name: The low beam
          draw: [1 archway centre]
          seen: A **beam** crosses the room, six feet up. It is signed, THE KITCHEN STAFF. Fallen hats lie in a drift beneath it.
          text: Anyone chased under it loses their hat, and goes last. Those who duck have bowed, and go last too. Two hats are sound.
          hides: Along the top of the beam
          folk: Going under the beam backwards, on their knees
          beast: Bedded in the fallen hats
        - name: Gallery of ancestors
          draw: [1 tapestry wall]
          seen: Royal **portraits** grow taller along the wall, while the faces sink. The last shows only hat, and continues on the ceiling.
          text: Each is dated and measured, and the last is seven feet. Its canvas, rolled into a cone, makes a four-foot hat.
          hides: Behind a portrait's upper half
          folk: Looking for the face
          beast: Behind the lowest frame
        - name: The ushers' lodge
          draw: [1 rack wall]
          seen: White **rods** hang in a rack. One floats out, and taps the party into line by height of hat.
          text: A rod can be caught. Its holder may call AFTER YOU once a day, and make any one creature go first.
          hides: In the box for tips
          folk: Rubbing their knuckles, and complaining
          beast: Being tapped to the back
        - name: Court of rulings
          draw: [1 table centre]
          seen: Exhibits are ticketed on a **table**. A ladder, a stuffed goose and a stool are marked HAT, and a wig HAIR.
          text: The ushers accept all three as hats. The ladder is eight feet tall. A companion carried on the head also counts.
          hides: Under the wig
          folk: Balancing the stool, with a faraway look
          beast: On the table, ticketed HAT
      specials:
        - name: The hat of humility
          draw: [1 dais centre, 1 head on]
          seen: A stone head wears a **cap** that goes inwards. Its card says MINUS ONE FOOT.
          text: The wearer ranks below everything. No monster or trap here attends to them while anyone else is left. They also go last, must hold doors for rats, and are never heard in a discussion. It comes off only when someone asks their opinion.
        - name: The day of misrule
          draw: [1 lever wall]
          seen: A **lever** wears a fool's cap, under a notice saying ONCE A YEAR, AND NOBODY IS TO ENJOY IT.
          text: Pulling it reverses the order for six turns, so that the shortest hat goes first and bare heads before all. The tenants take a turn to notice, and are rapped black and blue. During misrule, any bare head outranks the crown.
      traps:
        - name: The salute
          seen: A row of brass **trumpets** points at a strip of red carpet. Their mouths are sooty.
          text: They fire a salute of gravel at the first to pass, who must <save dex> or take <damage 1d6>. It brings an encounter on 2 in 6.
          avoid: Put the tallest hat on a pack, and push it ahead.
        - name: The leveller
          seen: The tops of many hats litter the floor. A long **slot** runs along the wall, seven feet up.
          text: A blade takes off everything above that height. The order changes at once, and whoever was in front is rapped for <damage 1d4> for presuming.
          avoid: Go through on hands and knees.
      dressing:
        - An unseen tape measure runs up the side of each head, and tuts.
        - A groove in the roof shows where the best people walked.
        - A row of hat pegs climbs the wall, out of all reach.
        - Brass studs in the floor are marked FIRST, SECOND, THIRD and OTHERS.
      dungeon-treasures:
        - {text: "a gold hatpin as long as a rapier (<coins 150>)", bulky: true}
        - {text: "an ivory measuring rod, whose inches are short on the side kept for friends (<coins 120>)", bulky: true}
