ideas:
  - name: The scapegoat
    tone: grim
    where: [temple, mine, smugglers]
    names: [the Red Halter, One for All, the Bearing House]
    text: Under <founder>, nobody of <age> was ever hurt here, except one at a time. The red halters that arranged it still work.
    rule: Whoever wears a red halter takes every wound dealt in the same room, to friend or foe. Several wearers share them evenly. It works only on the living, and only here. It comes off at death, or passes to anyone who takes a gift from the wearer's hand.
    tenants: [cultist, smuggler, bandit, gnoll]
    folk:
      - Swaggering along without armour, and leading a bandaged goat in a red halter
      - Carrying a haltered comrade to <there> on a litter, and taking great care not to stub their toes
      - Pushing forward one in a red halter, who holds out an apple and smiles
      - Drawing stones from a bag, with a halter lying on the floor between them
    beasts:
      - Circling a dropped loaf, which has a red thread tied round it
      - Feeding on a haltered corpse that has a dozen different wounds
      - Quite unscarred, and blundering into spikes and flames without caution
    traces:
      - A skeleton with a red stain round its neck has every bone broken, each in a different year.
      - A dead hand holds out a gold tooth. Footprints go by it in a wide curve.
      - Scratched on the wall, TAKE NOTHING FROM ANYONE. NOT EVEN WATER.
    clue: Painted over a row of halters, THE FIRST GOAT'S LOAD WOULD KILL ONE. IT WOULD BARELY BRUISE TEN.
    prize: the gilded horns of the first goat
    goal:
      name: The first goat
      draw: [1 dais centre, 1 beast on]
      seen: A **goat** with gilded horns stands trembling, made of little but scars. Ten red halters are tied to its own, with their loops empty.
      text: Lift off its halter, and it dies gratefully and sheds the horns (<prize.worth>). Its last pain, <damage 4d6>, is shared among all who wear the loops, or falls wholly on the lifter. The loops then drop off.
    pieces:
      ruins:
        - id: nobody-would
          text: One day nobody would take the halter, and people who had never learnt care died of small things.
          traces: [A plump skeleton lies by a cooking knife. Nobody knew how to tie a bandage., Gifts lie heaped round a seated corpse. Its arms are folded tight.]
      entrances:
        - {id: tether-post, opening: tunnel, text: "A tethering post, rubbed red, stands at the tunnel's mouth. Many sound feet have gone in and out, and one pair that dragged."}
      dungeon-hooks:
        - {id: simple-son, text: "Kind strangers gave a beggar new boots and a sweet cake, and led him here. His sister has heard what he is for."}
      tenancies:
        - name: The unscarred
          kind: band
          unless: [undead, spirit, construct, fiend]
          who: <tenants.who> (<tenants.room>) fear nothing, because a captive pedlar wears the halter for them. She cannot last much longer.
          want: Someone strong to accept a present from her.
          seat: Their leader, <tenants.leader>, keeps the pedlar close, so any blow struck here lands on her. She has 5 <term hp>. Told to offer the guests wine, she spills it on purpose.
          lair:
            name: The best bed
            draw: [1 bed centre, 1 table wall]
            seen: One feather **bed** stands among straw pallets, with sweetmeats and bloody linen beside it. Knives are stuck in a table, from some game.
            text: The band's haltered captive sleeps in it, chained to the post. Notches there count nine captives before her.
            hides: In the feather mattress
          token:
            draw: [1 cage corner]
            seen: A pedlar's **tray** lies spilled beside a hutch. Something has been gnawing the ribbons.
            text: The captive pedlar's tame rat comes to a whistle. If it takes a crumb from her hand, her halter passes to it. It would die of the first blow, and the band could then be hurt.
          traces: [A suit of good armour has been thrown away here., Someone has been juggling with broken glass. There is no blood.]
          says: Swords go right through the gang at <dungeon>, <here.way>, and leave no mark.
          fact: True. The marks are on a captive of <tenants.who>.
        - name: The giver
          kind: master
          unless: [undead, spirit, construct]
          who: <other.a> (<other.room>) wears a halter by choice, and bears the hurts of <tenants.who> (<tenants.room>). They adore it, and do whatever it asks.
          want: It wants to be owed more than can be repaid. They want to stop hearing what they have cost it.
          rule: Nobody else can be hurt in its room, so its people drag intruders out to kill them. When down to half its <term hp>, it hands a keepsake to the nearest servant, who dares not refuse.
          seat: Their leader, <tenants.leader>, is often reminded of the scars that <other.who> bears for them, and has given up two children to its service. They have never gone into <token>.
          other: It displays its wounds, forgives the party in advance, and holds out a jewel as a token of peace.
          lair:
            name: The room of thanks
            draw: [1 throne far-wall]
            seen: Stained **bandages** hang in rows like flags, each with a name. A bowl of rings stands by the chair, ready for giving.
            text: Most of the stains are beet juice. The rings are brass, and are the gifts with which <other.who> passes on its halter.
            hides: Among the thank-offerings behind the chair
          token:
            draw: [1 bones wall]
            seen: Six **bodies** lie behind a screen, with red weals on their necks. Each holds a brass ring.
            text: They are servants who were said to have been sent home. Shown one, the rest will refuse <other.who>'s next gift.
          traces: ["Chalked here, IT BLED FOR ME. WHAT HAVE I DONE FOR IT?", Every sharp corner has been padded with rag.]
          says: There's a saint at <dungeon>, <here.way>, who takes your wounds on itself.
          fact: Half true. <other.who> passes them on before they become dangerous.
      rooms:
        - name: The ropewalk
          draw: [1 wheel wall]
          seen: Red **halters** hang from a spinning wheel, ready knotted. A painting shows one thin man wearing one, among a crowd of fat, unwounded people.
          text: Three are finished. One can be thrown over a foe's head with a hit at <attack -4>, and tightens by itself.
          hides: Under a hank of red hair
          folk: Plaiting, in thick gloves
          beast: Tangled in loose red yarn
        - name: The goat pens
          draw: [1 trough wall, 1 bones scattered]
          seen: Haltered goats' **skeletons** lie in pens, with burns, sword cuts and one broken hip. The last pen has a blanket and a cup.
          text: A tally shows when the goats ran out. The salt lick remains, and any animal will take it from a hand.
          hides: Under the blanket in the last pen
          folk: Chipping salt into a pouch
          beast: In the end pen, on the blanket
        - name: The lottery
          draw: [1 vessel centre]
          seen: A **jar** of white pebbles stands under a hanging red halter. The floor round it is worn into a ring.
          text: Whoever drew the one red pebble wore the halter. It is warm, so those in the know could avoid it. The halter still works.
          hides: Under the pebbles
          folk: Stirring the pebbles with one finger
          beast: Curled against the warm side of the jar
        - name: The bearer's feast
          draw: [1 throne wall, 1 table centre]
          seen: A padded **chair** with straps faces a table of gold-rimmed dishes. Its headrest is rubbed red, and a drain is cut beneath it.
          text: A haltered person who sits here takes only half of each wound. The chair can be carried by two.
          hides: Inside the padding
          folk: Oiling the straps
          beast: Licking round the drain
        - name: The careless work
          draw: [1 fire centre]
          seen: Bare handprints cover a **pot** that stands in a jet of flame. On a stool sits a haltered corpse with charred hands.
          text: It holds melted silver (<coins 45>). Reaching in does <damage 1d6>, which goes to anyone here who wears a halter.
          hides: Under the stool
          folk: Working up the nerve to reach in
          beast: Basking dangerously near the flame
        - name: The ones who shared
          draw: [1 bench centre]
          seen: Eight **skeletons** sit arm in arm, all in red halters, all very old. Each has the same slight nick on the brow.
          text: They split one axe blow eight ways. Their halters are knotted loosely, and alone of any here can be taken off at will.
          hides: In the common purse, on the middle one's knees
          folk: Counting the nicks, and frowning
          beast: Asleep across their feet
        - name: The last bearer
          draw: [1 body wall]
          seen: A mummified **man** in a red halter holds out a silver cup. His other hand props up the elbow. His eyes are wet.
          text: He is alive, with 1 <term hp>. His halter passes to whoever takes the cup (<coins 40>). He thanks them, and dies.
          hides: Behind him, among the gifts that nobody took
          folk: Looking at the cup, hands behind their back
          beast: Sniffing at the outstretched hand
        - name: The duelling floor
          draw: [1 rack wall, 1 cage corner]
          seen: Sharp swords hang round a spotless fencing floor. In a corner **cage**, a red halter lies in a stain an inch thick.
          text: A haltered captive in it took the duellists' wounds. It holds one person, and has wheels. The halter still works.
          hides: In the box of wagers, on top of the cage
          folk: Trying an edge on their own arm
          beast: Inside the cage, scraping at the stain
      specials:
        - name: The laying on of hands
          draw: [1 altar centre]
          seen: A stone **ram** in a red halter lowers its head. Two handprints are worn between the horns. A list of villages is cut below.
          text: Lay hands there and touch a village's name. All one's wounds, or one disease or curse, pass to somebody who lives there. The ram speaks that person's name. The sufferer dreams of the sender's face, and will know it again.
        - name: The driving out
          draw: [1 archway centre]
          seen: A narrow **gate** of horns stands by itself, hung with cut halters. Throwing stones are heaped on either side.
          text: A halter falls from whoever walks through while each companion throws a stone at them, for <damage 1> apiece. For a day afterwards those companions cannot see or hear the walker, and nor can anything else that lives here.
      traps:
        - name: The helping hand
          seen: A withered **arm** reaches from a niche, offering a lit candle. Red cord shows at the shoulder.
          text: A haltered man is walled in here. His halter passes to whoever takes the candle. A weight then drops on him, and the new wearer takes <damage 1d6>.
          avoid: Leave the candle, or knock it down and pick it up.
        - name: The red snare
          seen: A **loop** of red cord hangs at neck height. Beyond it the floor is thick with iron thorns.
          text: It halters the first to pass. The others feel nothing as they cross the thorns, and the wearer takes <damage 1> for each of them.
          avoid: Duck, and sweep the thorns aside.
      dressing:
        - A red halter hangs on a peg, with its loop turned towards the party.
        - A painted crowd dances through fire. One small figure with a red neck burns.
        - Cups, toys and rings lie where they were offered and let fall.
        - Bloody hoofprints go along beside a line of clean, bare footprints.
      dungeon-treasures:
        - a gold goat's bell engraved WITH OUR THANKS (<coins 140>)
        - {text: "a pair of long silver tongs, for receiving presents (<coins 80>)", bulky: true}
