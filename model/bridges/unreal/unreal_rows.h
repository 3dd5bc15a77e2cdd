#pragma once

namespace espalier::bridges {

/// The text of EspalierRows.h, for the game's project.
inline constexpr const char* unrealRowsText =
    R"rows(// The rows of the DataTables that Espalier exports. Each export writes this file again.
// Places are in sub-grid units with Y downward, and a skill is 8 by 8 of them.
#pragma once

#include "CoreMinimal.h"
#include "Engine/DataTable.h"

#include "EspalierRows.generated.h"

USTRUCT(BlueprintType)
struct FEspalierLink
{
    GENERATED_BODY()

    /** The row name of the skill that is needed. */
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) FName Skill;
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) int32 Rank = 1;
    /** Links of RequiresAny that share this number are one way in, which needs them all. */
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) int32 Way = 0;
    /** The arrow's corners from that skill to this one; empty for a prerequisite that is shown as a badge. */
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) TArray<FIntPoint> Path;
};

USTRUCT(BlueprintType)
struct FEspalierTier
{
    GENERATED_BODY()

    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) FName Id;
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) FText DisplayName;
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) int32 MinSpent = 0;
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) TMap<FName, int32> Needs;
    /** The tier's band, in X if the tree grows right or left; both are 0 if it is not drawn. */
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) int32 Top = 0;
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) int32 Bottom = 0;
};

USTRUCT(BlueprintType)
struct FEspalierSkillRow : public FTableRowBase
{
    GENERATED_BODY()

    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) FText DisplayName;
    /** By rank; the last serves the ranks beyond. */
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) TArray<FText> Descriptions;
    /** The icon's path in its mod. */
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) FString Icon;
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) TArray<FName> Aliases;
    /** The game's own fields, as JSON text. */
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) FString Data;

    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) FName Discipline;
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) int32 Ranks = 1;
    /** By rank; the last serves the ranks beyond. */
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) TArray<int32> Costs;
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) TArray<FEspalierLink> Requires;
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) TArray<FEspalierLink> RequiresAny;
    /** Listed on both skills. Each is a way in, like those of RequiresAny. */
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) TArray<FEspalierLink> Neighbours;
    /** It needs no way in. */
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) bool Start = false;
    /** How many ways in it needs. */
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) int32 AnyCount = 1;
    /** Listed on both skills. */
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) TArray<FName> Excludes;
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) int32 MinSpent = 0;
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) TMap<FName, int32> Needs;
    /** An index in the discipline's tiers, if it has any. */
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) int32 Tier = 0;
    /** always, available or owned */
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) FName Visible;
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) TArray<FName> Unlocks;
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) bool Permanent = false;
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) TArray<FName> Tags;

    /** card, circle, square, diamond or hexagon */
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) FName Frame;
    /** small, normal or large */
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) FName Size;
    /** #rrggbb, or empty */
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) FString Color;
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) int32 Depth = 0;
    /** Both are -1 in a web. */
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) int32 Row = 0;
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) int32 Slot = 0;
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) FIntPoint TopLeft = FIntPoint::ZeroValue;
};

USTRUCT(BlueprintType)
struct FEspalierDisciplineRow : public FTableRowBase
{
    GENERATED_BODY()

    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) FText DisplayName;
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) TArray<FText> Descriptions;
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) FString Icon;
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) TArray<FName> Aliases;
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) FString Data;

    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) TArray<FEspalierLink> Requires;
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) TMap<FName, int32> Needs;
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) FName Pool;
    /** -1 for no limit. */
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) int32 Budget = -1;
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) TArray<FEspalierTier> Tiers;
    /** Once one start is owned, the others need a way in. */
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) bool OneStart = false;
    /** grid or web */
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) FName Shape;
    /** down, up, right or left; places are turned already */
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) FName Direction;
    /** The top left corner of all that is drawn. */
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) FIntPoint Origin = FIntPoint::ZeroValue;
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) int32 Slots = 13;
    UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Espalier) FIntPoint Size = FIntPoint::ZeroValue;
};
)rows";

} // namespace espalier::bridges
