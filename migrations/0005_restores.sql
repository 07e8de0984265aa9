CREATE TABLE "origin" (
	"id" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"mark" text NOT NULL
);
--> statement-breakpoint
ALTER TABLE "matches" ADD COLUMN "renewals" text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE "matches" ADD COLUMN "restored" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "matches" ADD COLUMN "request_hash" text;