ideas:
  - name: The coiners
    tone: plain
    where: [forge, smugglers, palace, prison]
    names: [the False Mint, Leadpenny, the House of Thin Gilt]
    text: <founder> of <age> ruined a kingdom with false coin, then guarded the profit with false walls, floors and sentries. Half of what is here is lead and plaster.
    rule: Tapped with iron, whatever is true rings, even wood or flesh, and whatever is false thuds. The ring is heard in the next room. False things break at one hard blow. Every hoard is mixed with as much again in false coin. Sorting takes a turn. Spending false coin is a hanging matter.
    tenants: [bandit, smuggler, wererat, kobold, coin beetle]
    folk:
      - Dropping coins one by one on an anvil, with their eyes shut
      - Tapping each other on the forehead with a nail before they will talk
      - Carrying a plaster sentry to <there>, to make their numbers look greater
      - Sounding the floor ahead with an iron rod
    beasts:
      - Worrying at a painted plaster ham
      - Standing among plaster copies of their own kind
      - White with dust, having just come through a false wall
    traces:
      - A gold piece lies here, bitten through. It is grey inside.
      - A dead looter grips a sword that has bent double like a candle.
      - An iron nail hangs on a string. Scratched beside it, ASK EVERYTHING.
    clue: Scratched inside a broken mould, THE MASTER GILDED THE LEAD AND LEADED THE GOLD.
    prize: the master ingot of pure gold
    goal:
      name: The proof room
      draw: [1 table centre, 1 hoard on]
      seen: Twelve shining **ingots** are set out on velvet. A dull grey one props up the table's short leg.
      text: The twelve thud. Each is a gilded shell full of quicklime, which bursts if lifted or struck hard, and all near must <save dex> or take <damage 2d6>. The grey one rings. It is gold (<prize.worth>). Steady the table before pulling it out.
    pieces:
      ruins:
        - id: paid-in-kind
          text: The workers were paid in their own product, and rose when they found out.
          traces: [A full wage bag has been nailed to the wall through an overseer's hat., A skull lies here with lead poured into its mouth.]
      entrances:
        - {id: two-doors, opening: door, text: "Two iron doors stand side by side, alike to the last rivet. A hammer hangs between them. One has a chipped corner, showing white."}
      dungeon-hooks:
        - {id: carter, text: "A carter is in gaol for passing coin that he picked up outside this place. A mould from inside would save him from the rope."}
      tenancies:
        - name: The new mint
          kind: band
          unless: [undead, spirit]
          who: <tenants.who> (<tenants.room>) have relit the pots, and are casting coin. It bears the head of a ruler dead for centuries.
          want: A die for today's money, and strangers with honest faces to spend it.
          seat: Their leader, <tenants.leader>, has shaking hands and blue gums from the lead, and can no longer hear the difference. Visitors are offered <coins 100> to carry a sack to market. The fee is false too.
          lair:
            name: Casting shop
            draw: [1 forge far-wall, 1d2+1 figure wall]
            seen: Bright coins hang from a rack in sprays, still joined by their stalks. Armed **figures** stand back in the smoke.
            text: They are plaster, and double the band's apparent number. The band talks to them to keep up the pretence.
            hides: In the scrap bin, painted grey
          token:
            seen: A steel **die** has been driven into a crack, and used as a coat peg.
            text: It rings, and stamps the coin now current. The band would trade its hoard for it. The true mint would pay <coins 100>, and ask hard questions.
          traces: [A splash of lead on the floor is still warm., Coins have been left in a tray of vinegar to age.]
          says: They're finding old gold by the sackful at <dungeon>, <here.way>.
          fact: False. <tenants.who> are making it by the sackful.
        - name: The false share
          kind: quarrel
          who: <tenants.who> (<tenants.room>) and <other.who> (<other.room>) found a chest together and split it. Each half proved to be lead, and each side blames the other.
          want: Each wants the gold that it is sure the other has. Neither has it.
          seat: Their leader, <tenants.leader>, has taken a hostage from the other side, and is running out of patience. A third of the gold is promised to anyone who will search <other.room>.
          other: They have emptied their packs on the floor to prove their innocence, and nobody has come to look. They mean to attack once their wounded can stand.
          lair:
            name: The sorting floor
            draw: [1 anvil centre, 1 hoard corner]
            seen: Thousands of **coins** lie in a drift beside an anvil. Every one has been cut in half, and every cut is grey.
            text: They make fair sling shot. Strewn on a floor, they stop any greedy pursuer for a round.
            hides: Sewn into the leader's mattress
          token:
            draw: [1 chest wall]
            seen: An empty **chest** lies open, with two sets of tracks leading away from it.
            text: Its bottom thuds. Under the plaster is <coins 120> in true coin, and a note by <founder> explaining the decoy. Shown to both sides, it ends the feud.
          traces: [THIEVES is spelt out on the floor in lead coins., A pack has been slit along every seam.]
          says: Two gangs at <dungeon>, <here.way>, are at war over a stolen fortune.
          fact: Half true. They are at war, but nobody stole it.
      rooms:
        - name: Assay bench
          draw: [1 anvil centre]
          seen: Two gold **coins** lie on a small anvil, beside an iron hammer. One is worn from being struck, and one is dented.
          text: The worn one rings, and is worth <coins 5>. The other thuds. The hammer is so fine that only its holder hears the answer.
          hides: Inside the anvil's block, which thuds
          folk: Tapping one coin and then the other
          beast: Coiled round the anvil's block
        - name: The standing guard
          draw: [1d2+1 figure wall]
          seen: "**Crossbowmen** stand along the wall, taking aim at the party. One has lost his nose, and the stump is white."
          text: All are plaster, and light enough to carry. One crossbow rings. It is real, loaded, and fires if its owner is moved.
          hides: Inside the noseless man
          folk: Posing in line with the crossbowmen
          beast: Sniffing at a plaster boot
        - name: The show treasury
          draw: [1 hoard centre]
          seen: Gold is heaped waist-high, and spills from open chests. A footprint has gone straight through the side of the **heap**.
          text: It is one layer of gilt lead on a wicker frame. Three people could hide under it. One chest has silver hinges (<coins 30>).
          hides: Under the wicker frame
          folk: Patching the hole with glue and coins
          beast: Denned inside the heap
        - name: Gilding room
          draw: [1 trough wall]
          seen: Tongs hang over a **trough** of yellow liquid. Beside it lie a gold boot, a gold turnip and a gold mouse.
          text: Enough is left to gild three things the size of a helmet. The colour lasts a week. Gilded things thud when tapped.
          hides: At the bottom of the trough
          folk: Dipping a row of pebbles
          beast: Pawing the gold mouse
        - name: Mould store
          draw: [1 shelves wall]
          seen: Plaster **moulds** fill the shelves, each in two halves. There are coins, keys, seals, loaves, and several human faces.
          text: With lead and a fire, a turn's work copies any small object. One mould casts a key that opens one lock here, then snaps.
          hides: Shut inside the mould of a loaf
          folk: Pressing a stolen ring into wet plaster
          beast: Behind the row of faces
        - name: The armoury
          draw: [1 rack wall]
          seen: Twenty splendid **swords** stand in a rack. Another, bent into a hoop, lies beside a skeleton.
          text: Nineteen thud, and fold at the first blow. The shabbiest rings, and is good steel worth <coins 40>. Foes who arm here choose badly.
          hides: Down a scabbard with only a hilt in it
          folk: Admiring the finest sword
          beast: Dragging at the skeleton
        - name: The hall of pillars
          draw: [2 pillar centre]
          seen: Two marble **pillars** stand under a cracked roof. Small hammer marks cover both, at shoulder height.
          text: One thuds, and is hollow, with a seat and a spyhole. Breaking the one that rings drops the roof, for <damage 2d6>.
          hides: Inside the pillar that thuds
          folk: Knocking on each pillar in turn
          beast: Scratching plaster from a pillar's foot
        - name: The lying in state
          draw: [1 bed centre, 1 body on]
          seen: A **corpse** lies on a bier, with a sheriff's seal on its shroud. It has not decayed, though one ear has melted.
          text: It is a wax dummy, made to fake the death of <founder>. The seal is real, and would get a cart past a gate.
          hides: In the wax belly
          folk: Cutting a candle from the corpse's foot
          beast: Chewing the wax fingers
      specials:
        - name: The witness bell
          draw: [1 bell centre]
          seen: An iron **bell** hangs at the height of a mouth, with a striker beside it. Round the lip is cast, SAY IT, THEN STRIKE.
          text: It rings after a true statement, and thuds after a false one, but only on matters that the speaker knows. It can be carried by two. Each thud lengthens a crack, and the fourth splits it.
        - name: The casting bed
          draw: [1 trough centre, 1 cauldron wall]
          seen: A **box** of damp sand holds the print of a body. Beside it stand a vat of plaster and pots of flesh-coloured paint.
          text: Someone who lies in it for three turns yields a double that fools anyone beyond ten feet. Foes waste their first attack on it. There is plaster for two. The sitter must <save con> or cough loudly for an hour.
      traps:
        - name: Plaster floor
          draw: [1 pit centre hidden]
          seen: Some **flagstones** here are spotless, and every one has the same crack in the same corner.
          text: They are plaster on laths. Whoever walks on them must <save dex> or fall ten feet, for <damage 1d6>.
          avoid: Tap ahead with iron, and walk where it rings.
        - name: The dropped purse
          seen: A fat leather **purse** lies on the floor. Its strings stand out stiffly, and do not stir.
          text: It is painted lead, on a wire. Lifting it empties a hod of slag from the roof. The lifter must <save dex> or take <damage 1d6>.
          avoid: It thuds. Leave it, or pull it with a cord.
      dressing:
        - A window is painted on the wall, with a painted morning beyond it.
        - The torch in the bracket is plaster, with a flame of gilt tin.
        - Little hammer marks run along the wall, one to every stone.
        - Bad coins are trodden into the floor like fish scales.
      dungeon-treasures:
        - a set of assayer's gold needles, with their black touchstone (<coins 150>)
        - {text: "a silver jug painted to look like pewter (<coins 130>)", bulky: true}
