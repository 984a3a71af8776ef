ideas:
  - name: Still mourned
    tone: wondrous
    where: [tomb, temple, palace]
    names: [the Weeping House, the Long Mourning, Saltcheek]
    text: <founder>, a ruler of <age>, is still being mourned. Every statue here weeps, and the tears run down to the body.
    rule: The tears are sweet where <founder.first> was loved, and bitter beside a trap or a wrong. Any stuck door opens to a wet face. Nothing here strikes first at someone who is truly weeping, and a mouthful of bitter water brings a turn of that, half blind.
    tenants: [cultist, bandit, spirit, undead]
    unless: [fiend]
    folk:
      - Tasting the floor at every doorway before going on
      - Leading one of their number, who is blind with tears and goes in front as a shield
      - Carrying full jars out from <there>, with cloths tied over their mouths
      - Sitting in the wet, each telling the others about someone dead
    beasts:
      - Following a thread of sweet water, and stepping wide of a bitter one
      - Motionless under a weeping statue, streaming wet
      - Crusted white with salt, and crackling at every move
    traces:
      - A carved soldier has wept his cheeks away. The water tastes of honey.
      - Two threads of water cross the floor without mixing, one sweet and one bitter.
      - Wet faces have worn a smooth patch on the wall, at the height of a kneeling man.
    clue: Cut over a dry stone face, I HAVE HAD ENOUGH OF BORROWED TEARS. BRING YOUR OWN.
    prize: a diadem grown over with tear-pearls
    goal:
      name: Where the tears end
      draw: [1 pool centre]
      seen: Every stream ends in one clear **pool**. <founder> lies at the bottom, undecayed, in a diadem furred with pearls.
      text: The diadem (<prize.worth>) floats up to whoever weeps here for someone of their own, and names them. A diver finds the pool as deep as the grief, and must <save con> or be hauled out half drowned, for <damage 2d6>.
    pieces:
      ruins:
        - id: outlasted
          text: The last living mourner died centuries ago, and the stone has not noticed.
          traces: [A mourner's stool has turned to a lump of salt., A black veil hangs here as stiff as slate.]
      entrances:
        - {id: two-faces, opening: arch, text: "Two stone faces, each as tall as a house, weep on either side of an arch. The water runs inwards."}
      dungeon-hooks:
        - {id: widower, text: "A widower has not been able to cry in six years, and it is killing him. He asks to be taken as far as <goal>."}
      tenancies:
        - name: The tear-sellers
          kind: band
          who: <tenants.who> (<tenants.room>) bottle the sweet water and sell it to the bereaved. The sweet streams are failing.
          want: To learn who loved <founder.first> best, since that statue will never run dry.
          seat: Their leader, <tenants.leader>, has drunk so much that the grief has taken, and speaks of <founder.first> as a parent. Anyone who shares a memory of the dead, true or not, is a guest.
          lair:
            name: Bottling room
            draw: [1 statue far-wall, 1 rack wall]
            seen: A stone nurse weeps into a funnel. **Bottles** stand round her in hundreds, and bedding is laid in the one dry corner.
            text: Six are full. Each gives a night's sleep without dreams.
            hides: Sunk in the nurse's basin, where only the leader may reach
          token:
            draw: [1 statue corner]
            seen: A small stone **dog** lies with its nose to the wall. Water pours from its eyes.
            text: Its water is the sweetest in the place, and never slackens. One person can carry it. <tenants.who> would give all that they have for it.
          traces: [A cork bobs in a puddle., A statue has a tin cup wired under each eye.]
          says: The water from <dungeon>, <here.way>, takes your grief away.
          fact: Half true. It gives you another's instead, which is easier to bear.
        - name: The one who did not weep
          kind: haunting
          unless: [afterword, late procession, walled-up host, black dog, king's nightmare, tidy ghost]
          who: <other.a> walks from <other.room>. It is what remains of the heir, who stood dry-eyed at the funeral. <tenants.who> (<tenants.room>) shelter here, and keep their faces wet.
          want: The heir wants to be able to weep. The squatters want to sleep without a watcher to sprinkle them.
          rule: The statues stop weeping a round before it comes. It goes from face to face, feeling the cheeks, and attacks the first dry one.
          seat: Their leader, <tenants.leader>, has cheeks raw with salt, and trades a flask of bitter water for any dry food. They have seen the heir stand for hours outside <token>.
          other: It stands with its face under the drip, and the water parts round it. Given the boat in <token>, it weeps, and is gone.
          lair:
            name: The heir's place
            draw: [1 throne far-wall]
            seen: Water falls from the whole roof like rain. One black **chair**, and the floor for a yard round it, are dusty dry.
            text: Whoever sits in it feels nothing for anyone for a day, and cannot be frightened.
            hides: Under the chair, the whole inheritance, with the seals unbroken
          token:
            seen: A child's wooden **boat** turns round and round in an eddy.
            text: Under the keel is cut I MADE THIS FOR YOU AND WAS TOO PROUD TO GIVE IT, with the mark of <founder>. It was meant for the heir.
          traces: [A line of dry footprints crosses the wet floor., A dead man lies here with a dusty handprint on each cheek.]
          says: If you go into <dungeon>, <here.way>, take an onion.
          fact: Good advice. What walks there attacks only the dry-faced.
      rooms:
        - name: The household
          draw: [1d2+1 statue wall]
          seen: Stone **servants** weep into their aprons. The cook's tears have cut a groove in the floor as deep as a hand.
          text: Only the steward's tears are bitter. His keys are real metal, and among them hangs a poisoner's hollow pin (<coins 20>).
          hides: In the cook's ladle, under the water
          folk: Filling a skin at the cook's chin
          beast: Lapping at the groove
        - name: The conquered
          draw: [1 statue centre]
          seen: A stone **king** kneels in chains, weeping with his teeth bared. Nothing grows where the water goes.
          text: His tears are bitter as gall. A flask thrown in a face brings a turn of helpless tears, unless the victim can <save con>.
          hides: Behind the king's teeth
          folk: Collecting the drip in gloves
          beast: Backed against the driest wall
        - name: The hired mourners
          draw: [1 bench wall]
          seen: A row of carved **women** tear their hair along a bench. Only the last and smallest has wet cheeks.
          text: The others were hired mourners. Her tears are sweet, and heal 1d4 <term hp>, once for each drinker.
          hides: In a dry mourner's purse
          folk: Dabbing the small one's face
          beast: Curled under the dry end of the bench
        - name: The salt garden
          draw: [1d2+1 crystal scattered]
          seen: Tears have dripped here so long that white **trees** have grown up to meet them, with leaves as thin as breath.
          text: They ring at a footfall. A leaf under the eyelid brings true tears for an hour.
          hides: Sealed in a trunk of salt
          folk: Picking leaves into a box of wool
          beast: Licking a trunk hollow
        - name: The physician
          draw: [1 statue wall]
          seen: A marble **physician** hides his face. Water wells between the fingers, from one eye clear and from the other brown.
          text: The clear water is sweet and the brown bitter. Behind his hands is cut, MY RULER BEGGED FOR POISON, AND I GAVE IT.
          hides: In the physician's stone bag
          folk: Trying to prise the hands down
          beast: Drinking from the left side only
        - name: Hall of tear bottles
          draw: [1 shelves wall]
          seen: Thousands of thumb-sized **bottles** brim over on their shelves, each with the name of a village.
          text: They are shelved as a map of the old realm. Three taste bitter, and name the villages that slaved in its lost silver mines.
          hides: Behind the bottles of the capital
          folk: Tasting, and spitting
          beast: Wedged behind the lowest shelf
        - name: The meeting of the waters
          draw: [1 trough centre]
          seen: Runnels come in from every side to one stone **trough**, and leave it as a single stream, against the slope.
          text: Anything set afloat here travels to <goal> by the shortest way, at a walking pace.
          hides: Caught in the outflow
          folk: Floating a chip of wood
          beast: Lying full length in the trough
        - name: The horses
          draw: [1 cart centre, 1 beast scattered]
          seen: Two stone **horses** stand in the traces of a hearse, heads down. Moss hangs from their eyes to the floor.
          text: The moss is sweet and always wet. A pad of it keeps a face streaming for a day.
          hides: Under the hearse's pall
          folk: Cutting moss into strips
          beast: Bedded in the moss
      specials:
        - name: The empty niche
          draw: [1 dais wall]
          seen: In a line of weeping figures, one **plinth** is bare. Two footprints are cut in it.
          text: Whoever stands there turns to weeping stone for an hour, and lives one day of the life of <founder.first>. They wake with the answer to one question about this place. A second visit lasts a year.
        - name: The basin of the unmourned
          draw: [1 fountain centre]
          seen: A faceless figure holds out a dry **basin**. It is the only thing here that does not weep.
          text: Name someone who died unmourned, and it takes their face and weeps. They answer three questions through it, sweetly or bitterly as the asker deserves. It keeps that face for a month.
      traps:
        - name: The held breath
          seen: A huge stone **face** is screwed up as if about to cry. Bitter water beads on its lids.
          text: At a laugh or a shout, it bursts into tears. The flood puts out all lights, and everyone must <save str> or take <damage 1d6>.
          avoid: Go quietly, or wipe its eyes.
        - name: Salt crust
          draw: [1 pit centre hidden]
          seen: A bitter trickle runs out on to a patch of white **floor**, and does not come off it.
          text: It is a crust over a well of brine. Whoever crosses falls in for <damage 1d6>, and their rations are ruined.
          avoid: Walk where the water tastes sweet.
      dressing:
        - Small carved faces weep along the foot of the wall.
        - The roof drips steadily, and the drops are as warm as skin.
        - A stone child sobs in a corner, with a sound like a filling jug.
        - Every carved eye here has a white streak of salt beneath it.
      dungeon-treasures:
        - a tear bottle of rock crystal that is never quite empty (<coins 120>)
        - a mourning veil sewn with seed pearls (<coins 200>)
