traps:
  - name: Jaw trap
    tone: plain
    seen: A **chain** runs from a stake to a tidy heap of rags.
    text: The rags cover steel jaws. Whoever treads or rummages there must <save dex> or take <damage 1d6> and go at half pace for a day.
    avoid: Spring it with a stick. It can be carried off and reset.
  - name: Wet blanket
    tone: plain
    seen: A sodden **oxhide** is slung overhead, dripping. The string that holds it up hangs low and is charred.
    text: A passing torch burns the string through. The hide flops over the bearer, killing the flame, and takes two rounds to shed.
    avoid: Keep the torch away from the string.
  - name: Laid fire
    tone: wry
    seen: A **campfire** is laid ready, with kindling. The last three such fires have left very wide scorch marks.
    text: A sealed pot of oil is buried under it. A minute after lighting, all around must <save dex> or take <damage 1d6>.
    avoid: Dig first, and gain two flasks.
  - name: Wasp jar
    tone: plain
    seen: A stoppered **jar** hums on a wobbly tripod, one leg of which is tied to a tripline.
    text: Tripping the line smashes it, and wasps mob whoever holds a light, for <damage 1> a round until the light is dropped or doused.
    avoid: Step over the line. The jar can be carried and thrown.
  - name: Mouldy porter
    tone: grim
    seen: A dead **porter** sits against the <wall>, furred yellow all over, with a bulging satchel.
    text: A touch raises a cloud. All within five feet must <save con> or take <damage 1d6>. The satchel holds <coins 20> and a letter home.
    avoid: Scorch him first, or soak him.
  - name: Cold spot
    tone: wondrous
    seen: In a wide ring of **frost** stands a torch with an icicle for a flame.
    text: Flames that enter freeze solid and give no light for an hour. The bearer takes <damage 1> unless gloved.
    avoid: Go round, or pocket the old flame, which thaws out still burning.
  - name: Bent pole
    tone: plain
    seen: An ash **pole** is bent back along the <wall>, with three kitchen knives lashed to its end.
    text: A gut line at knee height lets it fly. <save dex> or take <damage 1d6>.
    avoid: Trip the line with a thrown pack, or untie the knives.
  - name: Calling rune
    tone: grim
    never: [wizard]
    seen: A **rune** is daubed on the floor in blood. Beside it lies a corpse that has stuffed its own mouth with rags.
    text: Whoever studies it must <save wis> or shout their own name for a turn, raising the alarm and unable to cast spells.
    avoid: Scuff it out while looking elsewhere.
  - name: Shadow nail
    tone: wondrous
    seen: Iron **nails** stand in the floor. From one stretches the shadow of a man who is not there.
    text: Anyone whose shadow touches a nail is held fast until every light in the room has been put out.
    avoid: Carry the light so that shadows fall away from them.
  - name: Fouled water
    tone: plain
    never: [fort]
    draw: [1 barrel wall]
    seen: A **water butt** has a clean dipper chained to it. Three rats lie on their backs nearby.
    text: A turn after drinking, <save con> or take <damage 1d6> from cramps. Any waterskin filled here stays poisonous.
    avoid: Leave it. Boiling does not help.
