ideas:
  - name: The sickroom
    tone: grim
    where: [palace, temple, fort, library]
    names: [the Linen House, Another's Hurt, the Kind Ward]
    text: <founder> of <age> was a healer who never lost a rich patient. The wounds were lifted off on linen, and the poor were paid to wear them.
    rule: Nothing heals here. Clean cloth pressed to a wound for a round lifts it off, damage and all, as a wet stain. The next living skin to touch the stain gets the wound; in a fight, roll to hit. If the cloth is burnt, washed or taken outside, the wound returns to its last bearer.
    tenants: [bone-setter, mummy, cultist, bandit, hobgoblin]
    folk:
      - Passing one bandage round, so that each has the broken arm for an hour
      - Carrying a red cloth towards <there> in tongs
      - Unmarked and well, leading one who limps with the wounds of them all
      - Tying stained rags to the ends of poles
    beasts:
      - Bearing a row of neat stitches that were put in somebody else
      - Trailing a wet red bandage, which slaps from side to side
      - Going wide round a stained rag on the floor
    traces:
      - A bandage lies here with a cut in it. The cut is bleeding.
      - A dead rat has a sword wound longer than itself, and a rag in its teeth.
      - Scratched on the wall, I HAVE HAD THE DUKE'S LEG FOR NINE YEARS.
    clue: Scratched by a stain, NO ONE BODY COULD BEAR THE OLD ONE'S WRAPPINGS. SHARE THEM OUT.
    prize: the healer's collar of gold and bloodstones
    goal:
      name: The healer's bed
      draw: [1 bed centre]
      seen: <founder> lies cocooned in wet red **bandages**, every one put there by a different hand. Gold gleams between them at the throat.
      text: Twelve wounds cover the collar (<prize.worth>). Each comes away only on living skin, for <damage 1>, and any creature may take any number. Cutting or burning the wrappings gives them all to whoever does it, for <damage 2d6>.
    pieces:
      ruins:
        - id: wash-day
          text: One night the laundresses boiled all the linen, and thirty years of wounds went home.
          traces: [A skeleton in fine nightclothes has nine different death wounds., A washing bat has been hung on the wall with a wreath round it.]
      entrances:
        - {id: two-doors, opening: door, text: "Crutches hang in hundreds round a handsome door. Beside it is a low hatch, with a worn bench, and no crutches at all."}
      dungeon-hooks:
        - {id: old-wound, text: "A captain left a death wound here on a napkin, and has since married and had children. Now the place is being looted. She wants it found before somebody burns it."}
      tenancies:
        - name: The bearers
          kind: band
          unless: [undead, spirit, fiend, construct]
          who: <tenants.who> (<tenants.room>) came here with a dying captain, and shared the wounds among them. They cannot agree who is to walk out with which.
          want: Something large and alive, to put it all on. They would prefer an animal.
          seat: Their leader, <tenants.leader>, is the captain, now without a scratch, and cannot look at the others. They will take on the party's wounds in return for a live monster, bound.
          lair:
            name: The sharing-out
            draw: [2 bed wall, 1 table centre]
            seen: Red **cloths** are laid out on a table, beside a pair of dice. Every bed has a crutch or a sling by it.
            text: There are five, of <damage 1d4> each, and they are diced for daily. In a fight they are snatched up and swung.
            hides: Under the table, in shares weighed out by pain
          token:
            seen: A **scarf** has been pushed into a jar. It is soaked red, and rises and falls.
            text: It holds the captain's worst wound, <damage 2d6>, which nobody would take. Burning it sends it back. <tenants.leader> will do anything for whoever holds it.
          traces: [The same limp shows in three different sets of footprints., A snare is set here with a red rag laid ready beside it.]
          says: A whole company went into <dungeon>, <here.way>, for love of their captain.
          fact: True. <tenants.who> share the captain's wounds, and the love is wearing thin.
        - name: The patient
          kind: master
          unless: [undead, spirit, construct]
          who: <other.a> (<other.room>) came here mortally hurt, and has never felt better. <tenants.who> (<tenants.room>) wear its wounds.
          want: It wants fresh bearers, since these are nearly used up. They want to give back what they carry.
          rule: While a servant stands by with linen, it loses its latest wound each round, and the servant takes it. It will not leave its room without two of them.
          seat: Their leader, <tenants.leader>, carries a spear thrust that has been open for three years. The servants would rebel if they had the sheet from <token>.
          other: It offers gold by the inch for carrying a cut. It has forgotten pain, and flees or bargains if a wound stays on it for two rounds.
          lair:
            name: The best room
            draw: [1 bed far-wall, 1 shelves wall]
            seen: Snowy **linen** is stacked round a great couch. Kneeling mats lie on either side, stained black.
            text: Wet or dirty cloth lifts nothing. One bucket of slops would spoil the whole stack.
            hides: Between the folded sheets
          token:
            draw: [1 chest corner]
            seen: Blood drips steadily from a lead **box**, marked KEEP FROM FIRE AND WATER.
            text: The sheet inside holds the wound that brought <other.who> here. Burnt or washed, it goes home, and takes half <other.who>'s <term hp>.
          traces: [A servant lies dead here of a bite far too big for the body., A trail of blood shows where a wounded servant goes to and fro.]
          says: I put a spear clean through the thing at <dungeon>, <here.way>, and its servant fell down.
          fact: True. <other.who> passes its wounds to <tenants.who>.
      rooms:
        - name: The paired beds
          draw: [2 bed wall]
          seen: A feather bed stands beside a plank one. A single **bandage** runs between them. Only the plank bed has a skeleton.
          text: It moved a rich patient's split skull on to a pauper, and is clean again. The pauper's skeleton still holds the fee (<coins 10>).
          hides: In the feather mattress
          folk: Lying in the good bed, with boots on
          beast: Under the plank bed
        - name: The wound press
          draw: [1 shelves wall]
          seen: Folded **napkins** bleed quietly on their shelves. Each has a label, such as BOAR, LEFT THIGH.
          text: Four still hold a wound, and each does <damage 1d6> to the next bare skin touched. Handled by the corners, they are safe.
          hides: Behind the napkin marked CHILDBED
          folk: Reading the labels, with hands behind back
          beast: Licking the drips below the shelves
        - name: Laundry
          draw: [1 cauldron centre]
          seen: A **copper** stands full beside a basket of bleeding linen. Over it is painted, WASH NOTHING WHILE THE PATIENT LIVES.
          text: A crested shirt in the basket holds a living lord's death wound. Washing would send it back. He would pay <coins 50> for it.
          hides: At the bottom of the basket
          folk: Stirring the empty water
          beast: Behind the copper
        - name: The hutches
          draw: [1d2+1 cage wall]
          seen: "**Hutches** line the wall. The rabbit bones inside show sword cuts, arrow holes and a hanged man's neck, each under a rag."
          text: Wounds were passed to rabbits. A chart shows that a beast takes only enough damage to kill it. The rest stays on the cloth.
          hides: Under the straw of the top hutch
          folk: Baiting a hutch for rats
          beast: Squeezed into a hutch
        - name: The soft armoury
          draw: [1 rack wall]
          seen: A weapon rack holds only **mops**, with dripping red heads. A man in full plate lies before it, with his visor up.
          text: Two mops each carry a wound of <damage 1d8>, given on a hit. They ignore armour if the face is bare, and can be reloaded.
          hides: In the mop bucket
          folk: Practising a lunge with a mop
          beast: Keeping well back from the rack
        - name: The mother's chair
          draw: [1 throne corner]
          seen: A woman's **skeleton** sits among small, stained bandages. Her knees are chipped, and a tiny splint is tied to her arm.
          text: She took every hurt that her six children had. Her apron lifts wounds instantly, but always gives them to its wearer.
          hides: In the apron pocket, with six milk teeth
          folk: Rolling the little bandages
          beast: In the skeleton's lap
        - name: Anatomy room
          draw: [1 table centre]
          seen: A **sheet** is stretched on a frame, stained with wounds in the shape of a man. They are bleeding.
          text: Pins show how to cut a stain in two with shears. Anyone who studies for a turn can divide a wound among several cloths.
          hides: In the drawer with the shears
          folk: Tracing a gash with a straw
          beast: Under the frame, catching the drips
        - name: Hiring hall
          draw: [1 bench wall]
          seen: A painted **body** on the wall has a price on every part. Below it are benches, and a bin of bloody rags.
          text: The prices are what the poor were paid to take each wound. Beneath the rags is clean linen, enough for ten wounds.
          hides: Behind the painted heart
          folk: Adding up what they are worth
          beast: Rooting beside the bin
      specials:
        - name: The martyr
          draw: [1 statue centre]
          seen: A **statue** of warm wax is covered in real wounds, with rags hanging from them. One patch of its breast is still smooth.
          text: It counts as living skin, and will take three more wounds. It screams at each, which brings an encounter roll. A fourth kills it, and everyone who has used it gets their own back, doubled.
        - name: The fine gauze
          draw: [1 loom wall]
          seen: A **loom** holds a yard of gauze, almost too fine to see. Used scraps lie about, stained grey and black instead of red.
          text: There is enough for two dressings. It lifts what linen cannot, such as blindness, a curse, a grief or ten years of age. Like any wound, that must be given to someone before the cloth leaves here, or it comes back.
      traps:
        - name: The washing line
          seen: "**Sheets** hang right across the room at face height. Their far sides drip."
          text: Whoever pushes through must <save dex> or touch a stain, and takes a stranger's arrow wound, for <damage 1d6>.
          avoid: Crawl under, or lift them with a pole.
        - name: The wrapped handle
          seen: A fine **sword** lies on the floor. Its grip is bound in damp red cloth.
          text: A bare hand that takes it gets three crushed fingers, for <damage 1d4>, and can hold nothing until the wound is passed on.
          avoid: Wear a glove, and unwind the cloth for later.
      dressing:
        - A rag nailed to the wall has a gash in it, which slowly bleeds.
        - Used bandages lie in a corner. One of them throbs.
        - A stained sling hangs here, with the sound of grating bone inside it.
        - Two trails of blood meet at a dropped bandage. Only one goes on.
      dungeon-treasures:
        - {text: "a pair of gold tongs for handling dressings (<coins 130>)", bulky: true}
        - a lace handkerchief (<coins 160>) with a prince's duelling scar on it
