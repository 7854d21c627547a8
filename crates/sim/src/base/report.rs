//! What has just happened, for sound, particles, notifications and the story to hear.

use archipelago_content::{
    BodyKindId, ConversationId, CutsceneId, GoalId, ItemId, LandmarkId, LevelId, PropId, PuzzleId,
    RecipeId, SetPieceId, SoundId, SpeciesId, Stack, level::Role,
};
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;

use super::{location::ThingId, vitals::Need};

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Report {
    ItemPickedUp {
        stack: Stack,
        at: Vec2,
    },
    PropGathered {
        thing: ThingId,
        stack: Stack,
        at: Vec2,
    },
    /// A gift, a filled bottle, or something taken back into the pack.
    ItemReceived(Stack),
    ItemDropped {
        thing: ThingId,
        from: Vec2,
    },
    ItemConsumed(ItemId),
    ItemCrafted(Stack),
    StacksMoved,
    WaterDrunk {
        at: Vec2,
    },
    BottlesFilled,
    Swung,
    SpinCharged,
    Spun,
    Dodged,
    PropStruck {
        thing: ThingId,
        kind: PropId,
        at: Vec2,
    },
    PropFelled {
        thing: ThingId,
        kind: PropId,
        at: Vec2,
    },
    PropPlaced {
        thing: ThingId,
        kind: PropId,
        at: Vec2,
    },
    /// Its `when` has begun to hold.
    PropAppeared {
        thing: ThingId,
        at: Vec2,
    },
    /// By its id in Tiled, since it is no longer on the island.
    PropVanished {
        object: u32,
        at: Vec2,
    },
    CreatureAppeared {
        thing: ThingId,
        at: Vec2,
    },
    /// It has stopped being calm.
    CreatureRoused {
        thing: ThingId,
        kind: SpeciesId,
        at: Vec2,
    },
    CreatureWoundUp {
        kind: SpeciesId,
        at: Vec2,
    },
    CreatureLunged {
        kind: SpeciesId,
        sound: Option<SoundId>,
        at: Vec2,
    },
    CreatureHurt {
        thing: ThingId,
        kind: SpeciesId,
        at: Vec2,
    },
    CreatureDied {
        kind: SpeciesId,
        at: Vec2,
    },
    BlowBlocked {
        at: Vec2,
    },
    MissileBurst {
        at: Vec2,
    },
    PlayerStruck,
    ChestOpened,
    ChestClosed,
    ConversationBegan(ConversationId),
    ConversationEnded(ConversationId),
    Replied(ConversationId, usize),
    CutsceneEnded(CutsceneId),
    CreditsEnded,
    HeartWon,
    PackGrew,
    /// A dial or a mirror was turned, or a lever pulled.
    PieceWorked {
        thing: ThingId,
        role: Role,
        at: Vec2,
    },
    BlockPushed {
        thing: ThingId,
        from: Vec2,
    },
    NoteSounded {
        note: u8,
        by: NoteSource,
        at: Vec2,
    },
    /// One part of an answer was right, or wrong.
    Marked {
        is_right: bool,
        at: Vec2,
    },
    SlideBegan,
    SlideStopped,
    PuzzleFailed,
    PuzzleReset,
    PuzzleSketched(PuzzleId),
    PuzzleSolved(PuzzleId),
    MazeEntered,
    SetPieceBegan,
    SetPieceStarted,
    SetPieceEnded {
        is_won: bool,
    },
    /// The player is back on an island, and has won it in this visit or an earlier one.
    SetPieceLeft {
        won: Option<SetPieceId>,
    },
    BodyKnocked {
        kind: BodyKindId,
        at: Vec2,
    },
    BodyPenned {
        is_wanted: bool,
        at: Vec2,
    },
    /// With how many came before it, each within a moment of the last.
    StarTaken {
        streak: u8,
        at: Vec2,
    },
    SledLaunched,
    SledLanded,
    BoatHoled,
    BoatSank,
    HazardSighted(Sighting),
    MissileErupted {
        at: Vec2,
    },
    JourneyBegan,
    NeedRanLow(Need),
    NeedRanOut(Need),
    /// By hunger, thirst or cold.
    PlayerHurt,
    PlayerDied,
    PlayerWoke {
        left_bundle: bool,
    },
    PlayerRescued,
    RestBegan,
    IslandReached(LevelId),
    DawnBroke,
    NightFell,
    LandmarkFound(LandmarkId),
    RecipeDiscovered(RecipeId),
    GoalMet(GoalId),
    Refused(Refusal),
}

/// Why nothing happened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    PackFull,
    MissingIngredients,
    NeedsFire,
    /// Its clue shows only after dark.
    NeedsNight,
    NotNeeded,
    WrongTool(PropId),
    GroundIsTidal,
    NoRoom,
    KeepClear,
    AlreadyMade,
    TooPrecious,
    InASetPiece,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NoteSource {
    Pipe,
    Key,
    /// Somebody hums the note that comes next.
    Prompt,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sighting {
    pub is_tentacle: bool,
    /// 0 to port, 1 dead ahead and 2 to starboard.
    pub bearing: usize,
}
