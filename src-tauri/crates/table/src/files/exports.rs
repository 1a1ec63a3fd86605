//! An open campaign as text for other programs and people.

use std::collections::BTreeSet;

use obverse_exchange::{json_export, recap::Recap, spreadsheet};
use obverse_rules::{Audience, Refusal};
use obverse_store::evenings;
use serde::Deserialize;
use ts_rs::TS;

use crate::session::OpenCampaign;

/// What a campaign can be exported as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "ExportFormat")]
pub enum Format {
    /// The whole campaign, secrets included.
    Json,
    /// The recap that players may read.
    Markdown,
    Html,
    /// The clocks, hidden ones included.
    Csv,
}

impl OpenCampaign {
    /// The text of an export.
    pub fn export(&self, format: Format) -> Result<String, Refusal> {
        let (file, campaign) = (self.file(), self.campaign());
        match format {
            Format::Csv => spreadsheet::write(&self.gm_view().table.clocks),
            Format::Json => {
                let named: BTreeSet<&str> = campaign.pictures().collect();
                let pictures = named.iter().filter_map(|id| file.picture(id).transpose());
                let pictures: Vec<Vec<u8>> = pictures.collect::<Result<_, _>>()?;
                json_export::write(campaign, file.journal(Audience::Gm, None)?, &pictures)
            }
            Format::Markdown | Format::Html => {
                let lines = file.journal(Audience::Table, None)?;
                let recap = Recap {
                    view: &self.table_view(),
                    notes: campaign.shared_notes().collect(),
                    evenings: evenings(&lines).collect(),
                };
                Ok(match format {
                    Format::Html => recap.html(|id| file.picture(id).ok().flatten()),
                    _ => recap.markdown(),
                })
            }
        }
    }
}
