# Numbers that tune a dungeon. A pack changes one by giving an entry with the same id.
figures:
  # At first level. A floor's treasure is this, times its rooms, times its level.
  - {id: dungeon-coins-per-room, value: 200}
  - {id: prize-percent, value: 33}
  # The rest are empty. The room with the prize counts as a special.
  - {id: monster-rooms-percent, value: 33}
  - {id: trap-rooms-percent, value: 16}
  - {id: special-rooms-percent, value: 19}
  # At most this share have a ledge, a chasm or a sunken floor as well.
  - {id: relief-rooms-percent, value: 13}
  # How often the theme's own entries are tried before the shared ones.
  - {id: own-rooms-percent, value: 75}
  - {id: own-dressing-percent, value: 75}
  - {id: own-traps-percent, value: 25}
  - {id: own-specials-percent, value: 30}
  - {id: favoured-tenants-percent, value: 80}
  # From ten rooms there is no lone band, and below ten no quarrel.
  - {id: quarrel-weight, value: 14}
  - {id: band-weight, value: 50}
  - {id: master-weight, value: 13}
  - {id: haunting-weight, value: 13}
  - {id: hunter-weight, value: 13}
