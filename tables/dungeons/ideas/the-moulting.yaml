ideas:
  - name: The moulting
    tone: grim
    where: [cave, temple, wizard, tomb]
    names: [the Sloughing House, Castskin, the Itch]
    text: <founder> of <age> learnt from snakes how to cast off old age. Everything here sheds its skin now, and the skins get up and walk.
    rule: Everyone itches here. Whoever scratches for a turn sheds a whole skin, and is raw, with <armour -2>, for an hour. A skin walks about repeating its owner's habits, and any blow tears it. Everything here takes a skin, or its wearer, for the owner. After each hour's wear, <save con> or it grows on for good.
    tenants: [slough, understudy, lizardfolk, cultist, reptile]
    unless: [construct, skeleton]
    folk:
      - Scraping their backs along the wall, with their hands tied in rags
      - Walking behind their own empty skins, which they have sent ahead to <there>
      - Pinching each other's cheeks, to see who is real
      - Pink and wet, and wincing at the weight of their clothes
    beasts:
      - Halfway out of a split skin, and blind until it comes free
      - Followed closely by pale, hollow copies
      - Stalking an empty human skin, and ignoring everything else
    traces:
      - The skin of a hand, whole as a glove, drums its fingers on the floor.
      - A rough corner of the wall is hung with shreds, at the height of a shoulder.
      - Scratched on the wall, I WORE HIM TOO LONG. TELL MY WIFE IT IS ME.
    clue: Scratched low down, THE SKINS WILL GIVE IT TO NOBODY BUT THEIR OWNER. DRESS FOR IT.
    prize: the jade scraper with the serpent handle
    goal:
      name: The last moult
      draw: [1 dais centre, 1 figure on]
      seen: Thirty empty skins of <founder> stand in a ring, each younger than the last. They pass a jade **scraper** round.
      text: The oldest skin lies on the floor. Whoever puts it on and joins the ring is handed the scraper (<prize.worth>). Anyone else who reaches for it is wrapped by all thirty, and must <save str> or take <damage 2d6>.
    pieces:
      ruins:
        - id: outnumbered
          text: The disciples left one by one, and their skins kept up the routine so well that nobody noticed.
          traces: [An empty skin sweeps the same yard of floor with no broom., Two hollow skins bow to each other and wait for the other to pass.]
      entrances:
        - {id: waving, opening: cave, text: "Someone stands in the opening, beckoning. The daylight goes straight through her. The rock around is peeling in sheets."}
      dungeon-hooks:
        - {id: came-home, text: "A woman's husband came home from here, and sits in his chair, and weighs as much as a shirt. She wants the rest of him found."}
      tenancies:
        - name: The borrowed faces
          kind: band
          unless: [undead, spirit, fiend]
          who: <tenants.who> (<tenants.room>) go robbing in the skins of honest pilgrims, who are hanged for it. Two have stayed dressed too long.
          want: Fresh skins, from people with good names. The party's would do.
          seat: Their leader, <tenants.leader>, has grown into the face of a hanged miller, and is starting to miss the miller's children. Guests are offered a backscratcher and a private corner.
          lair:
            name: The wardrobe
            draw: [1 rack wall]
            seen: Human **skins** hang on pegs, each with a label. Their feet keep walking. A pot of grease stands below.
            text: The labels give names and villages, and three are crossed out. One greasing makes a skin safe to wear for a day.
            hides: Inside a fat merchant's skin, tied at the neck
          token:
            seen: A cast **skin** is pinned under a stone, and keeps trying to count money.
            text: It has the true face of <tenants.leader>, who would give anything to wear it again. The band obeys whoever does.
          traces: [A label lies here with a name and the words GOOD CREDIT., A greasy bare footprint shows one foot inside another.]
          says: They hanged our miller for a robbery, and I've seen him since, near <dungeon>, <here.way>.
          fact: One of <tenants.who> did the robbery in his cast skin, and cannot get it off.
        - name: The many and the one
          kind: hunter
          unless: [spirit, long arm, corridor eel, pit pike, hindmost, asanbosam]
          who: <other.a> dens in <other.room>, and has shed so often that six of it walk the floor. <tenants.who> (<tenants.room>) are worn out with running from husks.
          want: It wants prey that has stopped running, and likes it raw from the moult. They want to know which one is real.
          rule: When it is met, roll 1d6. On 1 to 4 it is an empty skin, which stalks but cannot hurt. Light shines through a skin at ten feet. The real one always attacks a victim's cast skin first.
          seat: Their leader, <tenants.leader>, mistook <other.who> for an empty skin, and lost an arm. The band sheds in turns to keep a stock of decoys, and will trade two for a lantern.
          other: It sheds after every meal, and lies soft for an hour, with <armour -4>. It takes a wearer of its own skin for itself, and makes room.
          lair:
            name: The rubbing stone
            draw: [1 boulder centre]
            seen: A jagged **stone** is polished on one side. Torn husks lie round it knee deep, and all their heads turn together.
            text: A person can lie hidden under them. The husks rustle a round before their owner comes home.
            hides: In the oldest husk, which has been used as a sack
          token:
            seen: A monstrous empty **skin** is snagged on a spike, and walks on the spot.
            text: It is whole, and can be worn, with a friend behind if it is large. Everything on this floor flees from it, except its owner.
          traces: [A hollow claw lies here and flexes., A spear is stuck in the wall through a great sheet of dry skin.]
          says: There's a whole pack of them in <dungeon>, <here.way>. I counted six.
          fact: False. There is only <other.a>, and its cast skins.
      rooms:
        - name: Scraping room
          draw: [1 pillar centre]
          seen: A **post** is set with oyster shells. An empty human skin is still rubbing its back against it.
          text: Here a moult takes only a round. It carries off scars, brands and anything else that is on the skin, including a curse.
          hides: Under the drift of flakes at its foot
          folk: Groaning with relief against the post
          beast: Rubbing a split muzzle on the shells
        - name: The hollow supper
          draw: [1 table centre]
          seen: Five empty **skins** sit at a meal, lifting nothing to their mouths. All five are the same woman.
          text: A lonely woman shed them for company. Anyone who puts one on and sits among the rest is overlooked by monsters.
          hides: Under the sixth seat
          folk: Sitting in the sixth place, telling them the news
          beast: Under the table, among the hollow feet
        - name: The miser's skin
          seen: The cast **skin** of an old man creeps to the <wall>, looks over its shoulder, and pats one stone, again and again.
          text: Skins keep their owners' secrets badly. Behind the stone is a purse of <coins 35>.
          hides: Behind the stone that the skin pats
          folk: Copying the skin's walk
          beast: Pouncing at the skin's heels
        - name: Oil store
          draw: [1d2+1 vessel wall]
          seen: "**Jars** of grease stand by a bench. A skeleton sits there with a second face half peeled from its skull."
          text: Three jars are good. One stops the itch for a day, or lets a borrowed skin be worn that long without growing on.
          hides: Sunk in a rancid jar
          folk: Greasing a neck, with eyes closed
          beast: Head first in a jar
        - name: The guard's round
          draw: [1 figure centre]
          seen: A soldier's empty **skin** marches up and down. At each end, it steps over a long-gone tripwire.
          text: It knows its old beat. Led by the hand or worn, it steps round every trap on this floor.
          hides: In the boots that it left by the wall
          folk: Marching behind it, step for step
          beast: Shrinking from it as it passes
        - name: The nest of selves
          draw: [1 nest corner]
          seen: Cast **skins** are tucked one inside another, from a grown man down to a boy. They all flinch at the party's footsteps.
          text: There are seven, and they draw out whole. Each runs away from any noise, and makes a good decoy for a pursuer.
          hides: Inside the smallest
          folk: Easing one skin out of the next
          beast: Asleep in the outermost
        - name: The one who would not
          draw: [1 body wall]
          seen: A dead **woman** sits with her hands tied, in skin as thick and ridged as bark. Something inside it is scratching.
          text: She refused to moult, and seven skins smothered her. The outermost serves as leather armour. The six inside run off harmlessly if freed.
          hides: Between the third skin and the fourth
          folk: Knocking on her shoulder, and listening
          beast: Peeling a strip from her
        - name: The wolf pen
          draw: [1 cage centre]
          seen: The hollow **skins** of three wolves pace in a cage. A fourth wolf lies dead, with a man's ring on its paw.
          text: The dead one was a man who wore a wolf's skin too long. His ring is worth <coins 25>. The three skins, worn, frighten beasts.
          hides: In the clothes folded beside the cage
          folk: Measuring a wolf skin by eye
          beast: Snarling at the hollow wolves
      specials:
        - name: The deep moult
          draw: [1 pool centre]
          seen: A milky **pool** steams. Wrinkled skins wade round its edge, and smaller, smoother footprints lead away.
          text: A bather sheds ten years, and all wounds. The skin takes those years' memories with it, and whoever wears it has them. Anyone under thirty must <save con> or come out too young for their armour.
        - name: The first snake
          draw: [1 beast centre]
          seen: The cast skin of a **snake** lies here, wide enough to crawl through. Its mouth is propped open. Human skins hang from the tail.
          text: Crawling through takes a turn and <damage 1d4>, and strips off any skin that has grown on. Someone who has only their own comes out in fine scales, with <armour +1> for good, and is sluggish in any frost.
      traps:
        - name: The embrace
          seen: A torn **skin** is spread on the roof, with its arms wide. Its face is missing.
          text: It drops on the first below and tries to be worn. They must <save str> or smother, for <damage 1> a round, until it is cut off.
          avoid: Send a skin in first, or touch a flame to it.
        - name: The floor's skin
          draw: [1 pit centre hidden]
          seen: A patch of **floor** is pale, and peeling at the edges. Only empty skins have left tracks there.
          text: The rock has moulted over a hole. Anything heavier than a skin falls through, for <damage 1d6>.
          avoid: Prod wherever the stone looks dull.
      dressing:
        - The cast skins of mice run along the wall, weighing nothing.
        - An empty face lies on the floor, and moves its lips.
        - The walls are peeling in soft sheets. Underneath they are pink and damp.
        - A hollow human skin stands in the corner, scratching its arm.
      dungeon-treasures:
        - an ivory backscratcher with gold nails, worn to the quick (<coins 120>)
        - the cast skin of a queen's face, with the gold leaf still on it (<coins 220>)
